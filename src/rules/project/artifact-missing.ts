import { quote } from '../../common/text.js';
import type { FindingDraft } from '../../model/finding.js';
import type { RunSummary } from '../../model/run-summary.js';
import { BLOCKED_MISSING_ARTIFACT } from '../../model/vocabulary.js';
import { isPasteMode, isSynthesis } from '../../queries/run-kinds.js';
import { defaultFor } from '../../queries/settings.js';
import type { ProjectRule } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';
import { lacksArtifactUnreported } from '../shared/launch.js';

export const artifactMissing: ProjectRule = {
  id: 'artifact-missing',
  scope: 'project',
  level: 'reject',
  needs: ['registry', 'ccpe-root'],
  summary:
    'The CCPE root is here but a registered artifact is not. ' +
    "It rejects that participant's runs, unless they pasted it.",
  basis: [consumerSetup('7'), consumerSetup('9')],
  why: 'A participant cannot have loaded a file that is not there.',
  remedy:
    'Restore the artifact from the CCPE repository. ' +
    `Until then, stop this participant's runs with ${BLOCKED_MISSING_ARTIFACT}.`,
  examples: [
    {
      title: 'The artifact is gone',
      project: { 'ccpe-system/agents/lite/critic.prompt.md': null },
    },
  ],
  isUncheckedFor: (run, { artifacts }) =>
    !isSynthesis(run) && artifacts.get(run.participantId ?? '')?.state === 'unreachable',
  check({ registry, artifacts }, runs) {
    if (!registry) return undefined;
    const drafts: FindingDraft[] = [];
    for (const participant of registry.participants.values()) {
      const { id, settings } = participant;
      const artifact = artifacts.get(id);
      const binding = settings.get('canonical_artifact_path');
      if (!artifact || !binding) continue;
      if (artifact.state === 'unreachable' || artifact.text !== undefined) continue;
      const rejectsRun = (run: RunSummary): boolean =>
        run.participantId === id && !run.pasted && !isSynthesis(run);
      // An entry that is always pasted needs no file here, until a run refers to it by path.
      const isPasted = isPasteMode(defaultFor(registry, participant, 'invocation_mode'));
      if (isPasted && !runs.some((run) => run.mayBeEvidence && rejectsRun(run))) continue;
      const reason = artifact.reason ?? 'is not there';
      drafts.push({
        place: binding.place,
        message: `The artifact of ${id}, ${quote(binding.value)}, ${reason}.`,
        rejectsRun,
      });
    }
    return drafts;
  },
  checklist: {
    decides: ['artifact-readable'],
    statusFor(run, { artifacts }) {
      if (isSynthesis(run)) return 'not-applicable';
      return artifacts.get(run.participantId ?? '')?.text === undefined ? 'unchecked' : undefined;
    },
  },
  preflight: {
    step: 'artifact',
    check(launch) {
      if (!lacksArtifactUnreported(launch)) return undefined;
      return { place: launch.run.anchor, message: 'The artifact cannot be read on this machine.' };
    },
  },
  doctor: { item: 'artifacts' },
};
