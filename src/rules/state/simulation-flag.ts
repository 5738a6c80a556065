import { listOf, quote } from '../../common/text.js';
import { originOf } from '../../messages/record-names.js';
import type { FindingDraft } from '../../model/finding.js';
import type { Run } from '../../model/run.js';
import { SIMULATION_LABELS } from '../../model/vocabulary.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { statementIn, statementsOf } from '../../queries/statements.js';
import { type RunRule, related } from '../rule.js';
import { absence } from '../shared/absence.js';
import { consumerSetup, packetProtocol } from '../shared/basis.js';
import { invalidStatementsOf } from '../shared/invalid-statements.js';
import { MAX_QUOTED_SENTENCE, MAX_RELATED_PLACES } from '../shared/limits.js';
import { INVOKE_OR_BLOCK, RERUN_OR_BLOCK } from '../shared/remedies.js';

const ASK_THE_CARRIER =
  'Ask the same carrier for its return metadata and add its answer (`ccpelint record --append`). ' +
  'If no participant ran, invoke one or mark the run blocked.';

/** Returns each place where the run says that it is a simulation. */
function admissions(run: Run): FindingDraft[] {
  const found: FindingDraft[] = [];
  for (const statement of statementsOf(run, 'simulation_only')) {
    if (statement.value !== 'true') continue;
    const words =
      statement.basis === 'mention' ? `: ${quote(statement.text, MAX_QUOTED_SENTENCE)}` : '';
    const message = `${originOf(statement)} says that the run is simulated${words}.`;
    found.push({ place: statement.place, message });
  }
  for (const statement of invalidStatementsOf(run, 'simulation_only')) {
    const message =
      `${originOf(statement)} gives simulation_only as ${quote(statement.value)}, ` +
      'which is not a plain false.';
    found.push({ place: statement.place, message });
  }
  for (const statement of statementsOf(run, 'execution_status')) {
    if (statement.value !== 'simulation_only') continue;
    const message = `${originOf(statement)} gives the status simulation_only.`;
    found.push({ place: statement.place, message });
  }
  const opening = run.output?.labels.opening ?? run.skill?.labels.opening;
  if (opening) found.push({ place: opening, message: 'The result opens with a simulation label.' });
  return found;
}

/**
 * Reports a run that does not say that it is no simulation. A packet is written before the launch,
 * so it counts only for a synthesis, where the operator does the work itself.
 */
function missingDenial(run: Run): FindingDraft | undefined {
  const records = isSynthesis(run)
    ? run.records
    : run.records.filter(({ kind }) => kind !== 'packet');
  const denials = records.flatMap((record) => statementIn(record, 'simulation_only') ?? []);
  if (denials.some(({ basis }) => basis === 'label')) return undefined;
  const [inWords] = denials;
  if (inWords) {
    const message =
      'No field of the result or the notes sets simulation_only to false; only these words say so.';
    return {
      place: inWords.place,
      message,
      help:
        'Have participants end their replies with return metadata; ' +
        'the prompt that `ccpelint new` writes asks for it.',
      level: 'warning',
      isAbsence: true,
      about: ['simulation_only'],
    };
  }
  // An output with neither a reply nor fields is reported as empty-output.
  const { output } = run;
  if (output?.reply.nonReply && output.statements.size === 0) return undefined;
  const aboutPacket = statementIn(run.packet, 'simulation_only')
    ? ' The packet does, but it was written before the launch.'
    : '';
  const message =
    'Neither the result nor the notes were found to say that the run is no ' +
    `simulation.${aboutPacket}`;
  return {
    ...absence(run, {
      field: 'simulation_only',
      message,
      noun: 'a plain false',
      records,
    }),
    help: output && !isSynthesis(run) ? ASK_THE_CARRIER : INVOKE_OR_BLOCK,
  };
}

export const simulationFlag: RunRule = {
  id: 'simulation-flag',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  summary:
    'Neither the result nor the notes say that the run is no simulation, or some file in the run ' +
    'says that it is one. It is only a warning where a sentence says what the field should.',
  basis: [consumerSetup('13'), packetProtocol('9')],
  why: 'A result is formal only if it says that it is no simulation, and nothing says otherwise.',
  remedy:
    `${RERUN_OR_BLOCK} A simulation that the user asked for carries the labels ` +
    `${listOf(SIMULATION_LABELS)}.`,
  examples: [
    { title: 'The output admits it', output: { simulation_only: 'true' } },
    {
      title: 'The flag is only in the reply',
      output: { simulation_only: null },
      reply: 'The ending is weak.\n\n- simulation_only: false',
    },
    {
      title: 'The notes vouch for a reply that was saved as it came',
      passes: true,
      output: { simulation_only: null },
      files: { 'run-notes.md': '是否模拟：否\n' },
    },
    {
      title: 'A remark after the flag',
      passes: true,
      output: { simulation_only: 'false（真实子线程）' },
    },
  ],
  check(run) {
    const [first, ...rest] = admissions(run);
    if (first)
      return {
        ...first,
        related: rest
          .slice(0, MAX_RELATED_PLACES)
          .map(({ place, message }) => related(place, message)),
      };
    return run.hasResult ? missingDenial(run) : undefined;
  },
  checklist: { decides: ['simulation-stated', 'nothing-simulated', 'no-simulation'] },
  baseline: { field: 'simulation_only' },
};
