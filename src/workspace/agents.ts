// These functions tell what the environment says of the coding agents on this machine.
import { child, resolve } from '../common/paths.js';
import { AGENTS, type AgentName } from '../model/agents.js';
import { isUuid } from '../queries/carrier-ids.js';
import type { Environment } from './environment.js';

export function folderOfAgent(
  { variables, cwd, home }: Environment,
  name: AgentName,
): string | undefined {
  const { folderVariable, folder } = AGENTS[name];
  const named = variables[folderVariable];
  return named ? resolve(cwd, named) : home && child(home, folder);
}

/** Returns the threads whose shell this is. There are two if one agent started the other. */
export function threadsOfShell({ variables }: Environment): string[] {
  return Object.values(AGENTS)
    .map(({ threadVariable }) => variables[threadVariable]?.trim().toLowerCase() ?? '')
    .filter(isUuid);
}
