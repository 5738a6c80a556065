import { quote } from '../../common/text.js';
import type { NonReply } from '../../model/record.js';
import { BLOCKED_MISSING_ARTIFACT } from '../../model/vocabulary.js';
import type { RunRule } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';
import { INVOKE_OR_BLOCK } from '../shared/remedies.js';

const MESSAGES: Record<NonReply['kind'], (text: string) => string> = {
  skeleton: () => 'The output holds nothing from the participant beyond headings and placeholders.',
  stop: (status) => `The participant answered ${status}, so it did not do the task.`,
  pointer: (text) => `The output only points to a reply that is not in this run: ${quote(text)}.`,
  notice: (text) =>
    `The output ends in its platform's error or notice before any answer: ${quote(text)}.`,
  opening: (text) =>
    `The output is only an opening remark, with no answer after it: ${quote(text)}.`,
  refusal: (text) => `The participant declined the task: ${quote(text)}.`,
  automatic: (text) => `The output is an automatic reply: ${quote(text)}.`,
  garbled: () => 'The reply was destroyed by an encoding, so what it said cannot be known.',
  echo: (name) => `The output only repeats ${name}, which the participant was given.`,
};

export const emptyOutput: RunRule = {
  id: 'empty-output',
  scope: 'run',
  when: 'with-result',
  level: 'reject',
  summary:
    'The output holds no reply: only headings and placeholders, a `blocked_*` marker, ' +
    "a pointer elsewhere, a platform's error, a refusal, an automatic reply, " +
    'text destroyed by an encoding, or what the participant was given.',
  basis: [consumerSetup('9')],
  why:
    'An output is saved after the participant returns. ' +
    'A filled-in wrapper around nothing, or around a refusal, is no return.',
  remedy: INVOKE_OR_BLOCK,
  examples: [
    { title: 'A skeleton', reply: '### Findings\n\nTBD' },
    {
      title: 'A refusal wrapped as a return',
      reply: `${BLOCKED_MISSING_ARTIFACT}\n\nThe file would not open.`,
    },
    { title: "The platform's error in place of a reply", reply: 'API Error: 529 Overloaded' },
    { title: 'A pointer', reply: 'See chat.' },
    { title: 'A short answer', passes: true, reply: 'PASS. Nothing to change.' },
  ],
  applies: (run) => run.output !== undefined,
  check({ output }) {
    const nonReply = output?.reply.nonReply;
    return (
      nonReply && {
        place: nonReply.place,
        message: MESSAGES[nonReply.kind](nonReply.text),
        isAbsence: nonReply.kind === 'skeleton',
      }
    );
  },
  checklist: { decides: ['output-saved'], fails: ['returned'] },
};
