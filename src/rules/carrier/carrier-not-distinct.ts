import { quote } from '../../common/text.js';
import { originOf } from '../../messages/record-names.js';
import type { Statement } from '../../model/statement.js';
import { isOperatorWork } from '../../queries/run-kinds.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { MAX_QUOTED_SENTENCE } from '../shared/limits.js';
import { operatorAsCarrier } from '../shared/operator-as-carrier.js';

function messageFor(statement: Statement): string {
  if (statement.field === 'result_author') {
    const words = quote(statement.text, MAX_QUOTED_SENTENCE);
    return `${originOf(statement)} says that the operator wrote or played the result: ${words}.`;
  }
  return (
    `The carrier, ${quote(statement.text)}, is the operator's own session, ` +
    'so no separate participant ran.'
  );
}

export const carrierNotDistinct: RunRule = {
  id: 'carrier-not-distinct',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  summary:
    "The carrier is the operator: its id is an operator's id, " +
    'all that is said of it names the main or current session, ' +
    'or a file in the run says that the operator wrote or played the result.',
  basis: [packetProtocol('4'), packetProtocol('4.3')],
  why: 'An operator that reads a spec and answers in its voice is simulating the participant.',
  remedy:
    'Do not rely on this result. Invoke the participant in a separate thread or subagent, ' +
    'or mark the run blocked.',
  examples: [
    { title: 'Done inline', fields: { thread_id: 'current session (inline)' } },
    {
      title: "The operator's own id",
      fields: { thread_id: '019f41d3-8a27-7c50-b9e6-2d74f0a8c315' },
      files: {
        'run-metadata.json': '{ "orchestrator_thread_id": "019f41d3-8a27-7c50-b9e6-2d74f0a8c315" }',
      },
    },
    {
      title: 'The notes admit it',
      files: { 'run-notes.md': 'Time was short, so the main session wrote the review.\n' },
    },
    {
      title: 'The operator only saved it',
      passes: true,
      files: { 'run-notes.md': '回复由主会话原样保存。\n' },
    },
  ],
  applies: (run) => !isOperatorWork(run) && run.skill === undefined,
  check(run) {
    const found = operatorAsCarrier(run);
    if (!found) return undefined;
    const { carrier, operator } = found;
    return {
      place: carrier.place,
      message: messageFor(carrier),
      related: operator && [related(operator.place, "the operator's id")],
    };
  },
  checklist: { decides: ['carrier'], fails: ['nothing-simulated'] },
};
