import { child } from '../common/paths.js';
import type { AgentName } from '../model/agents.js';
import { folderOfAgent } from '../workspace/agents.js';
import type { Environment } from '../workspace/environment.js';
import { CLIENTS } from './clients/index.js';

/** Returns the folders in which some agents keep transcripts on this machine. */
export function placesOf(environment: Environment, agents: readonly AgentName[]): string[] {
  return CLIENTS.filter(({ name }) => agents.includes(name)).flatMap(({ name, subfolders }) => {
    const folder = folderOfAgent(environment, name);
    return folder ? subfolders.map((subfolder) => child(folder, subfolder)) : [];
  });
}
