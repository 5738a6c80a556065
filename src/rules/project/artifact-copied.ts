import { placeAt } from '../../common/places.js';
import { ARTIFACT_COPY } from '../../model/example.js';
import type { ProjectRule } from '../rule.js';
import { ccraPatch, consumerSetup } from '../shared/basis.js';

export const artifactCopied: ProjectRule = {
  id: 'artifact-copied',
  scope: 'project',
  level: 'warning',
  needs: ['registry', 'ccpe-root'],
  summary:
    'A copy of a registered artifact lies in the project, outside the CCPE root and the prompts.',
  basis: [consumerSetup('17'), ccraPatch('9')],
  why:
    'A copy goes stale, and an orchestrator that searches by name may load it ' +
    'instead of the original.',
  remedy: 'Remove the copy and refer to the registered artifact.',
  examples: [
    {
      title: 'A prompt kept in the project',
      project: { 'prompts/critic.prompt.md': ARTIFACT_COPY },
    },
  ],
  check: ({ copies }) =>
    copies.map(({ file, participantId }) => ({
      place: placeAt(file),
      message: `This file is a copy of the artifact registered for ${participantId}.`,
    })),
};
