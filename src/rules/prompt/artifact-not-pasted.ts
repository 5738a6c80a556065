import { MIN_PASTED_SHARE, bodyAsUsed, mustBePasted } from '../../queries/artifact-version.js';
import { UNCHECKED } from '../outcome.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { percentage } from '../shared/percentage.js';

export const artifactNotPasted: RunRule = {
  id: 'artifact-not-pasted',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  needs: ['ccpe-root'],
  summary:
    'A prompt that must carry the artifact holds under half of its lines. Where the artifact ' +
    "cannot be compared: the prompt's canonical section is empty or only a pointer.",
  basis: [packetProtocol('4')],
  why: 'A participant outside the runtime knows only what the prompt holds.',
  remedy:
    'Start a new run with the whole artifact pasted (`ccpelint new --mode full_prompt_paste` ' +
    'does it) and send that prompt, or mark the run blocked.',
  examples: [
    {
      title: 'A pointer in place of the paste',
      kind: 'pasted',
      files: { 'prompt-to-send.md': 'See critic.prompt.md, then review the outline.\n' },
    },
  ],
  applies: mustBePasted,
  check(run) {
    const { prompt } = run;
    if (!prompt) return undefined;
    if (bodyAsUsed(run) === undefined) {
      const { filled, place } = prompt.canonicalSection();
      if (filled) return UNCHECKED;
      return {
        place,
        message:
          'The artifact should be pasted here, ' +
          'but the prompt holds only a placeholder or a pointer.',
      };
    }
    const share = run.promptUse?.pastedShare() ?? 0;
    if (share >= MIN_PASTED_SHARE) return undefined;
    const amount = share === 0 ? 'none' : `only ${percentage(share)}`;
    return {
      place: prompt.canonicalSection().place,
      message: `The artifact should be pasted, but the prompt holds ${amount} of its lines.`,
    };
  },
  checklist: { fails: ['artifact', 'artifact-readable'] },
  preflight: { step: 'artifact' },
};
