import type { RunRule } from '../rule.js';
import { OWN_CHECK } from '../shared/basis.js';

export const garbledText: RunRule = {
  id: 'garbled-text',
  scope: 'run',
  when: 'with-result',
  level: 'warning',
  summary:
    'Part of a reply was damaged by an encoding. A reply that is mostly damaged is `empty-output`.',
  basis: [OWN_CHECK],
  why: 'What the damaged part said cannot be known, and it may be the part that matters.',
  remedy:
    'Get the reply again from its carrier and save it as UTF-8. ' +
    'Windows PowerShell 5.1 turns Chinese text in a pipe into question marks.',
  examples: [
    {
      title: 'A quotation was lost',
      reply: 'The ending repeats the opening, and the title, ????????, promises too much.',
    },
  ],
  check({ output }) {
    const place = output?.reply.nonReply ? undefined : output?.reply.garbled;
    return place && { place, message: 'Part of this line was damaged by an encoding.' };
  },
};
