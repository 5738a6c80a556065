import { isOperatorWork, isThreadCarrier } from '../../model/run.js';
import { quote } from '../../model/text.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { operatorAsCarrier } from '../shared/operator-as-carrier.js';

export const carrierNotDistinct: RunRule = {
  id: 'carrier-not-distinct',
  scope: 'run',
  stage: 'prepared',
  level: 'reject',
  summary:
    "The carrier is the operator: its id is an operator's id, or all that is said of it names the main or current session.",
  basis: [packetProtocol('4'), packetProtocol('4.3')],
  why: 'An operator that reads a spec and answers in its voice is simulating the participant.',
  remedy:
    'Do not rely on this result. Invoke the participant in a separate thread or subagent, or mark the run blocked.',
  examples: [
    { title: 'Done inline', fields: { thread_id: 'current session (inline)' } },
    {
      title: "The operator's own id",
      fields: { thread_id: 'thread-0001' },
      files: { 'run-metadata.json': '{ "orchestrator_thread_id": "thread-0001" }' },
    },
  ],
  applies: (run) => (isThreadCarrier(run) || run.carrierType === 'external_manual_participant') && !isOperatorWork(run),
  check(run) {
    const found = operatorAsCarrier(run);
    return (
      found && {
        place: found.carrier.place,
        message: `The carrier, ${quote(found.carrier.text)}, is the operator's own session, so no separate participant ran.`,
        related: found.operator && [related(found.operator.place, "the operator's id")],
      }
    );
  },
};
