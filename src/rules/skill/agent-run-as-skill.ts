import { artifactPathsOf } from '../../queries/artifact-version.js';
import { isAgentFile } from '../../queries/file-names.js';
import { statementOf } from '../../queries/statements.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

export const agentRunAsSkill: RunRule = {
  id: 'agent-run-as-skill',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  summary:
    'A participant that is not a skill, or whose artifact is a `.prompt.md` or `.agent.md`, ' +
    'ran as a local skill execution.',
  basis: [packetProtocol('4.3')],
  why:
    "The operator may follow a skill's procedure itself. " +
    "Giving an agent's judgment that way is role-play with a record attached.",
  remedy:
    'Do not rely on this result. Invoke the participant in a separate thread or subagent, ' +
    'or mark the run blocked.',
  examples: [{ title: 'An agent in a skill record', kind: 'skill', id: 'auditor' }],
  applies: (run) => run.mode === 'local_skill_execution',
  check(run) {
    const mode = statementOf(run, 'invocation_mode');
    if (!mode) return undefined;
    const isNamedAsAgent = artifactPathsOf(run).some(isAgentFile);
    const isOfOtherType = (run.participantType ?? 'ccpe_skill') !== 'ccpe_skill';
    if (!isNamedAsAgent && !isOfOtherType) return undefined;
    const registered = run.registered?.settings.get('canonical_artifact_type');
    const who = run.participantId ?? 'The participant';
    const what = isOfOtherType ? `of type ${run.participantType}` : "defined by an agent's prompt";
    return {
      place: mode.place,
      message: `${who} is ${what}, not a skill, so the operator cannot execute it locally.`,
      related: registered && [related(registered.place, 'its registered type')],
    };
  },
  checklist: { fails: ['nothing-simulated'] },
};
