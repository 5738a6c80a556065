import { isSynthesis } from '../../model/run.js';
import { quote } from '../../model/text.js';
import { type RunRule, related } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';

export const registryMismatch: RunRule = {
  id: 'registry-mismatch',
  scope: 'run',
  stage: 'prepared',
  level: 'reject',
  needsRegistry: true,
  summary: 'The records agree on an artifact other than the registered one.',
  basis: [consumerSetup('4')],
  why: 'A draft, a copy or a file of the same name found by search defines some other participant.',
  remedy: 'Invoke the participant again with the artifact that the registry binds, or mark the run blocked.',
  examples: [
    {
      title: 'A draft of the same name',
      fields: { canonical_artifact_path: 'ccpe-system/_drafts/agents/lite/critic.prompt.md' },
    },
  ],
  applies: (run, { artifacts }) =>
    !isSynthesis(run) &&
    artifacts.has(run.participantId ?? '') &&
    !run.registered?.duplicate &&
    run.artifactIdentities.size > 0,
  check(run, { artifacts }) {
    const identities = new Set(run.artifactIdentities.values());
    if (identities.size > 1 || identities.has(artifacts.get(run.participantId!)!.identity)) return undefined;
    const [used] = run.artifactIdentities.keys();
    const bound = run.registered!.settings.get('canonical_artifact_path')!;
    return {
      place: used!.place,
      message: `The run used ${quote(used!.value, 200)}, which is not the artifact that the registry binds to ${run.participantId}.`,
      related: [related(bound.place, 'the registered artifact')],
    };
  },
};
