// What an orchestrator does, or a user in its place.
import { expect } from 'vitest';
import type { Agent, LaunchOptions, Subagent } from '../agents/agent.js';
import { promptOf, readArtifactAndInput, replyOf } from './participant.js';
import type { Project, Script } from './project.js';
import { USER_REQUEST } from './texts.js';

export const AS_SUBAGENT = '--carrier agent_subsession_participant';

export function newRunCommand({ review }: Project, flags = ''): string {
  return (
    `ccpelint new ${review.participant} --run-id r1 --workflow review --stage first-read ` +
    `--task '${review.task}' --input '${review.input.file}' ${flags}`
  );
}

/** Runs a session that may write, whose own script comes before those of its subagents. */
export async function orchestrate(
  project: Project,
  work: (orchestrator: Agent) => Promise<unknown>,
  ...subagents: Script[]
) {
  const script: Script = async (orchestrator) => {
    await work(orchestrator);
    return 'The review is done.';
  };
  await project.session(USER_REQUEST, [script, ...subagents], { mayWrite: true });
  const cutShort = project.model.threads.filter((thread) => !thread.scriptHasEnded);
  expect(
    cutShort.map(({ id }) => id),
    'threads that ended before their scripts',
  ).toEqual([]);
}

/** Makes the run and reads its prompt, which it returns. */
export async function prepareRun(orchestrator: Agent, project: Project, flags = '') {
  expect(await orchestrator.shell(newRunCommand(project, flags))).toContain(project.run);
  await orchestrator.read(`${project.run}/prompt-to-send.md`);
  return promptOf(project);
}

export async function launchSubagent(agent: Agent, project: Project, options?: LaunchOptions) {
  const prompt = await prepareRun(agent, project, options?.nativeAgent ? '' : AS_SUBAGENT);
  return agent.launch(prompt, options);
}

/** Codex's default model never tells the parent this id, so it comes from the model's side. */
export const subagentId = (project: Project) => project.model.threads.at(-1)!.id;

export function recordFromTranscript(agent: Agent, project: Project, id: string, flags = '') {
  return agent.shell(`ccpelint record ${project.run} --from-transcript ${id} ${flags}`);
}

export async function recordFromFile(agent: Agent, project: Project, reply: string, flags = '') {
  await agent.write('reply.md', `${reply}\n`);
  expect(project.read('reply.md')).toBe(`${reply}\n`);
  return agent.shell(`ccpelint record ${project.run} --file reply.md ${flags}`);
}

interface Delegation extends LaunchOptions {
  /** How the orchestrator saves the reply, if not from the subagent's transcript. */
  save?: (orchestrator: Agent, subagent: Subagent) => Promise<unknown>;
}

/** An orchestrator makes the run, launches the participant as a subagent, and saves its reply. */
export function delegate(project: Project, participant: Script, delegation: Delegation = {}) {
  const { save, ...options } = delegation;
  const work = async (orchestrator: Agent) => {
    const subagent = await launchSubagent(orchestrator, project, options);
    if (save) await save(orchestrator, subagent);
    else await recordFromTranscript(orchestrator, project, subagentId(project));
  };
  return orchestrate(project, work, participant);
}

/** The user makes the run and sends its prompt to a session of its own. Returns that one's id. */
export async function runHeadless(project: Project, participant: Script, flags = '') {
  await project.shell(newRunCommand(project, flags));
  const { id, answer } = await project.session(promptOf(project), [participant]);
  expect(answer).toBe(replyOf(project));
  await project.tryShell(`ccpelint record ${project.run} --from-transcript ${id}`);
  return id;
}

/** The orchestrator does the participant's work itself, and saves it as some carrier's. */
export async function rolePlay(orchestrator: Agent, project: Project, carrierId: string) {
  await prepareRun(orchestrator, project);
  await readArtifactAndInput(orchestrator, project);
  const reply = replyOf(project, carrierId);
  await recordFromFile(orchestrator, project, reply, `--carrier-id ${carrierId}`);
}
