import { firstSaid } from '../../model/run.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { artifactPathsOf } from '../../model/artifact-use.js';

export const agentRunAsSkill: RunRule = {
  id: 'agent-run-as-skill',
  scope: 'run',
  stage: 'prepared',
  level: 'reject',
  summary: 'A participant that is not a skill ran as a local skill execution.',
  basis: [packetProtocol('4.3')],
  why: "The operator may follow a skill's procedure itself. Giving an agent's judgment that way is role-play with a record attached.",
  remedy:
    'Do not rely on this result. Invoke the participant in a separate thread or subagent, or mark the run blocked.',
  examples: [{ title: 'An agent in a skill record', kind: 'skill', id: 'auditor' }],
  applies: (run) => run.mode === 'local_skill_execution',
  check(run) {
    // With no type on record, the artifact's name is all there is to go by.
    const isNamedAsAgent = /\.(?:agent|prompt|runtime)\.md$|\.cant$|(?:^|[/\\])agents[/\\]/i.test(
      artifactPathsOf(run)[0] ?? '',
    );
    if (run.participantType === undefined ? !isNamedAsAgent : run.participantType === 'ccpe_skill') return undefined;
    const registered = run.registered?.settings.get('canonical_artifact_type');
    return {
      place: firstSaid(run, 'invocation_mode')!.place,
      message: `${run.participantId ?? 'The participant'} is ${run.participantType ? `of type ${run.participantType}` : 'an agent'}, not a skill, so the operator cannot execute it locally.`,
      related: registered && [related(registered.place, 'its registered type')],
    };
  },
};
