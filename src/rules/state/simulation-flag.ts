import { given, placeFor, statementsIn } from '../../model/record.js';
import { type Run, lacksMetadata } from '../../model/run.js';
import { listOf, quote } from '../../model/text.js';
import { SIMULATION_LABELS } from '../../model/vocabulary.js';
import { type Problem, type RunRule, related } from '../rule.js';
import { consumerSetup, packetProtocol } from '../shared/basis.js';
import { nounFor } from '../../messages/record-names.js';
import { INVOKE_OR_BLOCK, RERUN_OR_BLOCK } from '../shared/remedies.js';

function admissions(run: Run): Problem[] {
  const found: Problem[] = [];
  for (const record of run.records) {
    for (const { state, value, place } of statementsIn(record, 'simulation_only')) {
      if (state === 'unset' || (state === 'set' && value === 'false')) continue;
      const message =
        state === 'set'
          ? 'says that the run is simulated'
          : `gives simulation_only as ${quote(value)}, which is not a plain false`;
      found.push({ place, message: `${nounFor(record)} ${message}.` });
    }
    const status = statementsIn(record, 'execution_status').find(({ value }) => value === 'simulation_only');
    if (status) found.push({ place: status.place, message: `${nounFor(record)} gives the status simulation_only.` });
  }
  const opening = run.output?.labels.opening ?? run.skill?.labels.opening;
  if (opening) found.push({ place: opening, message: 'The result opens with a simulation label.' });
  return found;
}

export const simulationFlag: RunRule = {
  id: 'simulation-flag',
  scope: 'run',
  stage: 'prepared',
  level: 'reject',
  summary:
    'The packet or a result does not itself say `simulation_only: false`, or some record says that the run is simulated.',
  basis: [consumerSetup('13'), packetProtocol('9')],
  why: 'A result is formal only if it says that it is no simulation, and nothing says otherwise.',
  remedy: `${RERUN_OR_BLOCK} A simulation that the user asked for carries the labels ${listOf(SIMULATION_LABELS)}.`,
  examples: [
    { title: 'The output admits it', output: { simulation_only: 'true' } },
    {
      title: 'The flag is only in the reply',
      output: { simulation_only: null },
      reply: 'The ending is weak.\n\n- simulation_only: false',
    },
    { title: 'A remark after the flag', passes: true, output: { simulation_only: 'false（真实子线程）' } },
  ],
  check(run) {
    const [first, ...rest] = admissions(run);
    if (first) return { ...first, related: rest.slice(0, 5).map(({ place, message }) => related(place, message)) };

    const [silent, ...others] = run.records.filter(
      (record) => record.kind !== 'notes' && !given(record, 'simulation_only'),
    );
    if (!silent) return undefined;
    const hasNoMetadata = lacksMetadata(silent);
    if (hasNoMetadata && !run.output!.content.hasSubstance) return undefined;
    return {
      place: placeFor(silent, 'simulation_only'),
      message: `${nounFor(silent)} ${hasNoMetadata ? 'has no return metadata, so it ' : ''}does not say whether the run is simulated; a formal run says so itself, in simulation_only.`,
      help:
        silent.kind === 'output'
          ? 'Ask the same carrier for its return metadata and add its answer (`ccpelint record --append`). If no participant ran, invoke one or mark the run blocked.'
          : INVOKE_OR_BLOCK,
      related: others.map((record) =>
        related(placeFor(record, 'simulation_only'), `${nounFor(record)} does not say so either.`),
      ),
    };
  },
};
