import { quote } from '../../common/text.js';
import { originOf } from '../../messages/record-names.js';
import type { FindingDraft } from '../../model/finding.js';
import type { Run } from '../../model/run.js';
import type { Statement } from '../../model/statement.js';
import { BLOCKED_WAITING } from '../../model/vocabulary.js';
import { isOperatorWork, isThreadCarrier } from '../../queries/run-kinds.js';
import { hasSeveralTurns, statementWith, statementsOf } from '../../queries/statements.js';
import { isStopStatus } from '../../queries/words.js';
import type { RunRule } from '../rule.js';
import { absence } from '../shared/absence.js';
import { packetProtocol } from '../shared/basis.js';
import { invalidStatementsOf } from '../shared/invalid-statements.js';
import { MAX_QUOTED_SENTENCE } from '../shared/limits.js';
import { operatorAsCarrier } from '../shared/operator-as-carrier.js';

/** Tells whether a status speaks against the participant's having returned. */
function isContrary({ value, origin, turn, attempt, basis, place }: Statement, run: Run): boolean {
  // A simulation has its own rule.
  if (value === 'returned' || value === 'simulation_only' || attempt) return false;
  if (value === 'failed') return true;
  const isMended = statementsOf(run, 'execution_status').some(
    (each) => each.value === 'returned' && each.place.file === place.file,
  );
  // A packet is written before the launch and is often left as it was. In a run with several turns,
  // a later turn may still be under way.
  if (origin === 'packet' || (turn && hasSeveralTurns(run) && !isStopStatus(value))) return false;
  if (origin === 'notes') return isStopStatus(value) && !isMended;
  return basis === 'label' || !isMended;
}

function contraryStatusOf(run: Run): FindingDraft | undefined {
  const contrary = statementsOf(run, 'execution_status').find((each) => isContrary(each, run));
  if (!contrary) return undefined;
  const words = contrary.basis === 'label' ? '' : `: ${quote(contrary.text, MAX_QUOTED_SENTENCE)}`;
  return {
    place: contrary.place,
    message: `${originOf(contrary)} gives the status ${contrary.value}, not returned${words}.`,
  };
}

/** Reports a record that says, in words or by an attempt's id, that no carrier answered. */
function failedLaunchOf(run: Run): FindingDraft | undefined {
  if (isOperatorWork(run) || operatorAsCarrier(run)) return undefined;
  const { failedCarrier } = run;
  if (failedCarrier)
    return {
      place: failedCarrier.place,
      message: `The run's only carrier, ${failedCarrier.value}, is that of an attempt that failed.`,
    };
  const denial = isThreadCarrier(run) ? statementWith(run, 'carrier_launched', 'false') : undefined;
  if (!denial) return undefined;
  const words = quote(denial.text, MAX_QUOTED_SENTENCE);
  return {
    place: denial.place,
    message: `${originOf(denial)} says that no carrier was launched: ${words}.`,
  };
}

function missingReturnOf(run: Run): FindingDraft | undefined {
  const { output } = run;
  if (isOperatorWork(run) || output?.reply.nonReply) return undefined;
  const statuses = statementsOf(run, 'execution_status');
  const isStated = statuses.some(
    ({ value, againstOnly }) =>
      value === 'simulation_only' || (value === 'returned' && !againstOnly),
  );
  if (isStated) return undefined;

  const message = 'No record was found to say that the participant returned.';
  const last = statuses.at(-1);
  if (last) {
    return {
      place: last.place,
      message: `${message} The last status given is ${last.value}.`,
      isAbsence: true,
    };
  }
  // A word outside the list of statuses is reported as invalid-value.
  if (invalidStatementsOf(run, 'execution_status').length > 0) return undefined;
  const others = run.records.filter((record) => record !== output);
  const records = output ? [output, ...others] : others;
  return absence(run, { field: 'execution_status', message, noun: 'a status', records });
}

export const executionStatus: RunRule = {
  id: 'execution-status',
  scope: 'run',
  when: 'with-result',
  level: 'reject',
  summary:
    'No record says that the participant returned, the output gives another status, ' +
    'or a record says that this attempt failed. A skill or synthesis need give no status.',
  basis: [packetProtocol('4.2')],
  why: 'A file in the place of an output is not a return unless the run got that far.',
  remedy:
    "Wait for the participant's real reply and save that. " +
    `If none comes, mark the run ${BLOCKED_WAITING}.`,
  examples: [
    { title: 'The output is only sent', output: { execution_status: 'sent' } },
    {
      title: 'The notes say that it failed',
      files: { 'run-metadata.json': '{ "status": "failed" }' },
    },
    {
      title: 'Only the packet says that it returned',
      passes: true,
      output: { execution_status: null },
    },
  ],
  check: (run) => contraryStatusOf(run) ?? failedLaunchOf(run) ?? missingReturnOf(run),
  checklist: { decides: ['returned'] },
};
