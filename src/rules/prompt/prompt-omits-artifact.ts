import { MIN_PASTED_SHARE, artifactPathsOf, bodyAsUsed } from '../../queries/artifact-version.js';
import { statementsOf } from '../../queries/statements.js';
import { UNCHECKED } from '../outcome.js';
import type { RunRule } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';

export const promptOmitsArtifact: RunRule = {
  id: 'prompt-omits-artifact',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  needs: ['ccpe-root'],
  summary:
    "A path-reference run's prompt neither names nor pastes the artifact, nor points to the " +
    'packet. A later turn need not, if the reply says that it read the artifact.',
  basis: [consumerSetup('10'), consumerSetup('15')],
  why: 'A prompt that only names a role gets a generic reviewer under that name.',
  remedy:
    'Start a new run whose prompt has the participant read its artifact first (`ccpelint new` ' +
    'writes one), and invoke it; or mark the run blocked.',
  examples: [
    {
      title: 'Only a role name',
      files: { 'prompt-to-send.md': 'You are the Outline Critic. Review the outline.\n' },
    },
    {
      title: 'The prompt points to the packet',
      passes: true,
      files: { 'prompt-to-send.md': 'Follow agent-invocation-packet.md in this folder.\n' },
    },
  ],
  applies: (run) =>
    run.mode === 'prompt_path_reference' &&
    run.prompt !== undefined &&
    artifactPathsOf(run).length > 0,
  check(run) {
    const { prompt, promptUse } = run;
    if (!prompt || !promptUse || promptUse.namesArtifact || promptUse.pointsToPacket)
      return undefined;
    const saysItRead = statementsOf(run, 'canonical_artifact_received').some(
      ({ value, paths }) => value === 'true' && paths?.length,
    );
    if (promptUse.continuesThread && saysItRead) return undefined;
    // A prompt that names another artifact is reported as registry-mismatch.
    if (promptUse.otherArtifact && run.registered) return undefined;
    const body = bodyAsUsed(run);
    const section = prompt.canonicalSection();
    if (body === undefined && section.headed && section.filled) return UNCHECKED;
    if (body !== undefined && (promptUse.pastedShare() ?? 0) >= MIN_PASTED_SHARE) return undefined;
    return {
      place: section.place,
      message:
        'The prompt neither names nor pastes the artifact, nor points to the packet, ' +
        'so the participant was not given its role.',
    };
  },
  checklist: { fails: ['artifact'] },
  preflight: { step: 'prompt' },
};
