import { quote } from '../../common/text.js';
import { isCcra } from '../../queries/run-kinds.js';
import { placeFor } from '../../queries/statements.js';
import { UNCHECKED } from '../outcome.js';
import type { RunRule } from '../rule.js';
import { ccraPatch } from '../shared/basis.js';

export const knowledgeBase: RunRule = {
  id: 'knowledge-base',
  scope: 'run',
  when: 'once-prepared',
  level: 'error',
  summary: 'A Local CCRA run names no knowledge base, or one that is not there.',
  basis: [ccraPatch('9')],
  why:
    "The local reviewer judges against the project's knowledge base. " +
    'Without it the review is generic.',
  remedy:
    "Invoke the reviewer with the project's knowledge base, or restore the folder if it was moved.",
  examples: [{ title: 'No knowledge base', kind: 'ccra', packet: { knowledge_base_path: null } }],
  applies: (run) => isCcra(run) && run.packet !== undefined,
  check({ knowledgeBase: base, packet }) {
    if (!packet) return undefined;
    if (!base)
      return {
        place: placeFor(packet, 'knowledge_base_path'),
        message: 'No knowledge_base_path was found, and a Local CCRA review needs one.',
        isAbsence: true,
      };
    if (base.state === 'unreachable') return UNCHECKED;
    if (base.state === 'found') return undefined;
    const { place, text } = base.written;
    return { place, message: `The knowledge base ${quote(text)} is not there.` };
  },
};
