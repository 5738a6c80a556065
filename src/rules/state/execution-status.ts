import { lacksMetadata } from '../../model/run.js';
import { given, placeFor, statementsIn } from '../../model/record.js';
import { quote } from '../../model/text.js';
import { BLOCKED_WAITING, isStopStatus } from '../../model/vocabulary.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { nounFor } from '../../messages/record-names.js';

const UNKNOWN_WORD =
  "That is not one of the protocol's statuses. If the participant did return, it may be put in the protocol's word; if not, mark the run blocked.";

export const executionStatus: RunRule = {
  id: 'execution-status',
  scope: 'run',
  stage: 'result',
  level: 'reject',
  summary: 'The output does not say `returned`, or another record says `failed`.',
  basis: [packetProtocol('4.2')],
  why: 'A file in the place of an output is not a return unless the run got that far.',
  remedy: `Wait for the participant's real reply and save that. If none comes, mark the run ${BLOCKED_WAITING}.`,
  examples: [
    { title: 'The output is only sent', output: { execution_status: 'sent' } },
    { title: 'The notes say that it failed', files: { 'run-metadata.json': '{ "status": "failed" }' } },
  ],
  check(run) {
    for (const record of run.records) {
      const isResult = record.kind === 'output' || record.kind === 'skill';
      const contrary = statementsIn(record, 'execution_status').find(({ state, value, ofTurn }) => {
        // A simulation has its own rule, and a later turn may still be under way.
        if (state === 'unset' || value === 'returned' || value === 'simulation_only') return false;
        return record.kind === 'output'
          ? !ofTurn || isStopStatus(value)
          : isResult
            ? state === 'set'
            : value === 'failed';
      });
      if (contrary)
        return {
          place: contrary.place,
          message: `${nounFor(record)} gives the status ${quote(contrary.value)}; a formal run's is returned.`,
          help: contrary.state === 'invalid' ? UNKNOWN_WORD : undefined,
        };
    }
    const { output } = run;
    if (!output || lacksMetadata(output) || given(output, 'execution_status')) return undefined;
    return {
      place: placeFor(output, 'execution_status'),
      message: 'The output gives no execution_status, so it does not say that the participant returned.',
    };
  },
};
