import { BLOCKED_MISSING_ARTIFACT } from '../../model/vocabulary.js';
import type { RunRule } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';
import { INVOKE_OR_BLOCK } from '../shared/remedies.js';

export const emptyOutput: RunRule = {
  id: 'empty-output',
  scope: 'run',
  stage: 'result',
  level: 'reject',
  summary:
    'The output has no participant content beyond headings and placeholders, or that content opens with a `blocked_*` marker.',
  basis: [consumerSetup('9')],
  why: 'An output is saved after the participant returns. A filled-in wrapper around nothing, or around a refusal, is no return.',
  remedy: INVOKE_OR_BLOCK,
  examples: [
    { title: 'A skeleton', reply: '### Findings\n\nTBD' },
    { title: 'A refusal wrapped as a return', reply: `${BLOCKED_MISSING_ARTIFACT}\n\nThe file would not open.` },
    { title: "The platform's error in place of a reply", reply: 'API Error: 529 Overloaded' },
    { title: 'A short answer', passes: true, reply: 'PASS. Nothing to change.' },
  ],
  applies: (run) => run.output !== undefined,
  check({ output, prompt }) {
    const { marker, hasSubstance, place } = output!.content;
    if (marker?.status.startsWith('blocked_')) {
      return { place: marker.place, message: `The participant answered ${marker.status}, so it did not do the task.` };
    }
    if (output!.text.trim() === prompt?.text.trim())
      return { place, message: 'The output is the prompt itself, not a reply to it.' };
    return hasSubstance
      ? undefined
      : {
          place,
          message:
            'The output holds nothing from the participant beyond headings, placeholders or an error of its platform.',
        };
  },
};
