import { basename, dirname, foldCase } from '../../model/paths.js';
import type { Run } from '../../model/run.js';
import { FILE_NAMES } from '../../model/vocabulary.js';
import { type RunRule, UNCHECKED } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';
import {
  MIN_PASTED_SHARE,
  artifactPathsOf,
  bodyAsUsed,
  namesFile,
  shareOfArtifactIn,
} from '../../model/artifact-use.js';

const PACKET_IN_WORDS = /\b(?:invocation|the|this|your) packet\b(?! protocol)|调用包(?!协议)/i;

const PARTICIPANT_OF_PACKET = /[/\\]([^\s/\\]{1,100})[/\\]+[^\s/\\]{1,100}[/\\]+agent-invocation-packet\.md/gi;

function pointsToPacket({ path, prompt }: Run): boolean {
  // Runs of different participants often share a name.
  const own = foldCase(basename(dirname(path)));
  const text = prompt!.text.replace(PARTICIPANT_OF_PACKET, (whole, participant: string) =>
    foldCase(participant) === own || /^[.…]+$|%/.test(participant) || /\s/.test(own) ? whole : '',
  );
  return PACKET_IN_WORDS.test(text) || namesFile({ ...prompt!, text }, `${path}/${FILE_NAMES.packet}`);
}

export const promptOmitsArtifact: RunRule = {
  id: 'prompt-omits-artifact',
  scope: 'run',
  stage: 'prepared',
  level: 'reject',
  summary: "A path-reference run's prompt neither names nor pastes the artifact, nor points to the packet.",
  basis: [consumerSetup('10'), consumerSetup('15')],
  why: 'A prompt that only names a role gets a generic reviewer under that name.',
  remedy:
    'Start a new run whose prompt has the participant read its artifact first (`ccpelint new` writes one), and invoke it; or mark the run blocked.',
  examples: [
    { title: 'Only a role name', files: { 'prompt-to-send.md': 'You are the Outline Critic. Review the outline.\n' } },
    {
      title: 'The prompt points to the packet',
      passes: true,
      files: { 'prompt-to-send.md': 'Follow agent-invocation-packet.md in this folder.\n' },
    },
  ],
  applies: (run) => run.mode === 'prompt_path_reference' && run.prompt !== undefined && artifactPathsOf(run).length > 0,
  check(run) {
    const prompt = run.prompt!;
    if (artifactPathsOf(run).some((path) => namesFile(prompt, path)) || pointsToPacket(run)) return undefined;
    const body = bodyAsUsed(run);
    const section = prompt.canonicalSection();
    if (body === undefined && section.headed && section.filled) return UNCHECKED;
    if (body !== undefined && shareOfArtifactIn(prompt.text, body) >= MIN_PASTED_SHARE) return undefined;
    return {
      place: section.place,
      message:
        'The prompt neither names nor pastes the artifact, nor points to the packet, so the participant was not given its role.',
    };
  },
};
