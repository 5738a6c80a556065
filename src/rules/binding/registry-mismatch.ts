import { quote } from '../../common/text.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { type RunRule, related } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';

export const registryMismatch: RunRule = {
  id: 'registry-mismatch',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  needs: ['registry'],
  summary:
    "The records, the prompt or the reply's account of what it loaded name another artifact in place of the registered one.",
  basis: [consumerSetup('4')],
  why: 'A draft, a copy or a file of the same name found by search defines some other participant.',
  remedy:
    'Invoke the participant again with the artifact that the registry binds, or mark the run blocked.',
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
    // Records that disagree with one another are a field-conflict.
    if (!bound || identities.size > 1) return undefined;
    const [named] = identities.has(artifacts.get(run.participantId ?? '')?.identity ?? '')
      ? []
      : run.artifactIdentities.keys();
    const inPrompt =
      run.mode === 'prompt_path_reference' ? run.promptUse?.otherArtifact : undefined;
    const uses = [
      named && { who: 'The run used', text: named.value, place: named.place },
      inPrompt && { who: 'The prompt sends the participant to', ...inPrompt },
      run.promptUse?.otherRole && {
        who: 'The prompt pastes the role of',
        ...run.promptUse.otherRole,
      },
      run.otherArtifactLoaded && { who: 'The participant loaded', ...run.otherArtifactLoaded },
    ];
    const use = uses.find((each) => each !== undefined);
    return (
      use && {
        place: use.place,
        message: `${use.who} ${quote(use.text, 200)}, which is not the artifact that the registry binds to ${run.participantId}.`,
        related: [related(bound.place, 'the registered artifact')],
      }
    );
  },
  checklist: { decides: ['artifact-bound'] },
  preflight: { step: 'participant' },
  baseline: { formerly: ['prompt-omits-artifact'] },
};
