import { quote } from '../../common/text.js';
import type { Place } from '../../model/place.js';
import type { Run } from '../../model/run.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { type RunRule, related } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';
import { MAX_QUOTED_PATH } from '../shared/limits.js';

interface ArtifactUse {
  /** The message opens with these words, which say who used the artifact. */
  opening: string;
  text: string;
  place: Place;
}

/** Returns the first use of another artifact: in the records, the prompt or the reply. */
function otherArtifactUsedBy(run: Run, recordsNameRegistered: boolean): ArtifactUse | undefined {
  const { promptUse, otherArtifactLoaded } = run;
  const [recorded] = run.artifactIdentities.keys();
  if (recorded && !recordsNameRegistered)
    return { opening: 'The run used', text: recorded.value, place: recorded.place };
  if (run.mode === 'prompt_path_reference' && promptUse?.otherArtifact)
    return { opening: 'The prompt sends the participant to', ...promptUse.otherArtifact };
  if (promptUse?.otherRole)
    return { opening: 'The prompt pastes the role of', ...promptUse.otherRole };
  return otherArtifactLoaded && { opening: 'The participant loaded', ...otherArtifactLoaded };
}

export const registryMismatch: RunRule = {
  id: 'registry-mismatch',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  needs: ['registry'],
  summary:
    "The records, the prompt or the reply's account of what it loaded name another artifact in " +
    'place of the registered one.',
  basis: [consumerSetup('4')],
  why: 'A draft, a copy or a file of the same name found by search defines some other participant.',
  remedy:
    'Invoke the participant again with the artifact that the registry binds, ' +
    'or mark the run blocked.',
  examples: [
    {
      title: 'A draft of the same name',
      fields: { canonical_artifact_path: 'ccpe-system/_drafts/agents/lite/critic.prompt.md' },
    },
    {
      title: 'The reply loaded another role',
      reply: 'I have read auditor.agent.md in full.\n\nThe ending is weak.',
    },
  ],
  applies: (run, { artifacts }) =>
    !isSynthesis(run) && artifacts.has(run.participantId ?? '') && !run.registered?.duplicate,
  check(run, { artifacts }) {
    const bound = run.registered?.settings.get('canonical_artifact_path');
    const identities = new Set(run.artifactIdentities.values());
    // Records that disagree with one another are reported as field-conflict.
    if (!bound || identities.size > 1) return undefined;
    const namesRegistered = identities.has(artifacts.get(run.participantId ?? '')?.identity ?? '');
    const use = otherArtifactUsedBy(run, namesRegistered);
    if (!use) return undefined;
    return {
      place: use.place,
      message:
        `${use.opening} ${quote(use.text, MAX_QUOTED_PATH)}, ` +
        `which is not the artifact that the registry binds to ${run.participantId}.`,
      related: [related(bound.place, 'the registered artifact')],
    };
  },
  checklist: { decides: ['artifact-bound'] },
  preflight: { step: 'participant' },
  baseline: { formerly: ['prompt-omits-artifact'] },
};
