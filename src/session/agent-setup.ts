// This file finds how far each coding agent is set up for a project.
import { isUsageError, messageOf } from '../common/errors.js';
import { child } from '../common/paths.js';
import { AGENTS, type AgentName, type AgentSetup, HOOK_EVENTS } from '../model/agents.js';
import { transcriptsOf } from '../transcripts/index.js';
import { hasHook, hookFilesIn, readHookSettings } from '../workspace/agent-hooks.js';
import { folderOfAgent } from '../workspace/agents.js';
import { repositoryAbove } from '../workspace/git/checkouts.js';
import type { OpenProjects } from './open-projects.js';

function hooksOf(
  { environment, source, show }: OpenProjects,
  root: string,
  agent: AgentName,
): AgentSetup['hooks'] {
  const folders = [child(root, AGENTS[agent].folder), folderOfAgent(environment, agent)];
  const files = folders.flatMap((folder) => (folder ? hookFilesIn(folder, agent) : []));
  try {
    const all = files.map((file) => readHookSettings(source, file, show(file)));
    const missing = HOOK_EVENTS.filter((event) => !all.some((each) => hasHook(each, event)));
    if (missing.length === HOOK_EVENTS.length) return { missing };
    if (all.some(({ disableAllHooks }) => disableAllHooks === true))
      return { missing, obstacle: '"disableAllHooks" turns them off.' };
    if (repositoryAbove(source, root)) return { missing };
    return { missing, obstacle: 'They check what git shows as changed, so run `git init` here.' };
  } catch (error) {
    if (!isUsageError(error)) throw error;
    return { missing: [], obstacle: messageOf(error) };
  }
}

export const agentSetupOf = (
  projects: OpenProjects,
  root: string,
  agent: AgentName,
): AgentSetup => ({
  agent,
  hooks: hooksOf(projects, root, agent),
  transcripts: transcriptsOf(projects.environment, agent),
});
