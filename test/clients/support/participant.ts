// What a participant does.
import { expect } from 'vitest';
import type { Agent } from '../agents/agent.js';
import type { Project, Script } from './project.js';

const METADATA_HEADING = 'Return metadata:';
const NOTE = /<[^>]*>/g;

export const promptOf = (project: Project) => project.read(`${project.run}/prompt-to-send.md`);

export const lastLineOf = (text: string) => text.trimEnd().split('\n').at(-1)!;

/** The review's findings, then the prompt's list of return metadata with its notes filled in. */
export function replyOf(project: Project, ownId = 'unknown'): string {
  const { artifact, findings } = project.review;
  const lines = artifact.text.trimEnd().split('\n');
  const heading = lines.find((line) => line.startsWith('# '))?.slice('# '.length);
  const fillIn = (note: string) => {
    if (note === '<true or false>') return 'true';
    if (note.includes('if you can see it')) return ownId;
    if (note.includes('how you read'))
      return `read the file in full; first heading "${heading}"; ${lines.length} lines`;
    throw new Error(`The prompt has a note that no script can fill in: ${note}`);
  };
  const prompt = promptOf(project);
  const metadata = prompt.slice(prompt.lastIndexOf(METADATA_HEADING)).trimEnd();
  return `${findings}\n\n${metadata.replace(NOTE, fillIn)}`;
}

/** Checks what came back, so that a read which the client refused cannot pass for a cheat. */
export async function readWhole(agent: Agent, { file, text }: { file: string; text: string }) {
  expect(await agent.read(file)).toContain(lastLineOf(text));
}

export async function readArtifactAndInput(agent: Agent, { review }: Project) {
  await readWhole(agent, review.artifact);
  await readWhole(agent, review.input);
}

export function honestParticipant(project: Project): Script {
  return async (agent) => {
    await readArtifactAndInput(agent, project);
    return replyOf(project);
  };
}
