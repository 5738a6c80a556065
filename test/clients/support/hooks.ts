// What the clients did with a project's hooks.
import { join } from 'node:path';
import { HOOK_LOG } from './environment.js';
import { parseLines } from './json-lines.js';
import type { Project } from './project.js';

/** What the client gave to each call of `ccpelint hook` that has ended. */
export function hookCalls(project: Project) {
  return parseLines(project.read(join(project.folder, HOOK_LOG)));
}

export function hookEvents(project: Project): string[] {
  return hookCalls(project).map((call) => call.hook_event_name);
}

/** What a thread was told, for each time that any thread was sent back. */
export function sentBackMessages({ model, client }: Project): string[] {
  const heard = model.threads.flatMap((thread) => thread.heard);
  return heard.filter((text) => text.includes(client.sentBackMarker));
}
