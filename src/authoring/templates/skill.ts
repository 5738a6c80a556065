import type { AgentName } from '../../model/agents.js';

const LAUNCHES: Record<AgentName, { launch: string; id: string }> = {
  claude: {
    launch: 'Start a subagent with the Agent tool',
    id: 'the `agentId` that the Agent tool gave you',
  },
  codex: {
    launch: 'Start a subagent with `spawn_agent`, without your own history',
    id: 'the id or the `/root/…` path that `spawn_agent` gave you',
  },
};

/** `command` is how the agent's shell starts ccpelint. */
export function skillText(agent: AgentName, command: string): string {
  const { launch, id } = LAUNCHES[agent];
  return `---
name: ccpelint
description: Use when you are to have a registered CCPE participant, such as a \
reviewer, do a task, or before you rely on a run's result. Not for when you are that participant.
---

# Invoking a CCPE participant

The participant is another thread. Never write, shorten or reword its reply:
ccpelint compares it with the transcripts.

1. Prepare the run. The ids are in the project's agent registry. This prints the run's folder.

   \`\`\`sh
   ${command} new <participant> --carrier agent_subsession_participant \
--workflow <name> --stage <name> --task "<task>" --input <file>
   \`\`\`

2. ${launch}. Give it the whole of \`<run>/prompt-to-send.md\` and nothing else,
   and wait for its answer. For a native agent, choose the agent type of that name.
3. Save the answer. \`<id>\` is ${id}.
   If you ask the same subagent more afterwards, run it again with \`--append\`.

   \`\`\`sh
   ${command} record <run> --from-transcript <id>
   \`\`\`

4. Use the result only if this says yes. If the yes rests on records alone, tell the user so.

   \`\`\`sh
   ${command} gate <run>
   \`\`\`

If the participant cannot be started or gives no answer, mark the run blocked
and tell the user that the stage is not done:

\`\`\`sh
${command} record <run> --blocked "<reason>"
\`\`\`

To try again with another subagent, or once the inputs have changed, redo the run:

\`\`\`sh
${command} new --supersedes <run>
\`\`\`

\`${command} status\` says what each stage still needs. Only the user approves a result:
never run \`approve\` for them, and never edit a receipt or an approval file.

A participant that is a skill needs no subagent:
leave out \`--carrier\`, and do what \`new\` says.
`;
}
