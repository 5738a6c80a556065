// This file sets a project up for a coding agent: the hooks, and a skill.
import { applyEdits, modify, parse } from 'jsonc-parser';
import { UsageError } from '../common/errors.js';
import { child, resolve, upwardFrom } from '../common/paths.js';
import { lineEndOf } from '../common/text.js';
import { AGENTS, type AgentName, HOOK_EVENTS } from '../model/agents.js';
import type { OpenProjects } from '../session/open-projects.js';
import { type HookSettings, hasHook, readHookSettings } from '../workspace/agent-hooks.js';
import { readText } from '../workspace/read-text.js';
import type { FileSource } from '../workspace/source.js';
import { createIfMissing, writingFile } from '../workspace/write.js';
import type { SetUp } from './options.js';
import { skillText } from './templates/skill.js';

const HOOK_TIMEOUT_SECONDS = 60;
const INDENT = /^[ \t]+(?=")/m;

const hookFileOf = (root: string, agent: AgentName): string =>
  child(child(root, AGENTS[agent].folder), AGENTS[agent].hookFiles[0]);

/** A project's own copy of ccpelint is not on the path of the agent's shell. */
function commandIn(source: FileSource, root: string): string {
  const isDependency = [...upwardFrom(root)].some(
    (folder) => source.kind(resolve(folder, 'node_modules/ccpelint/package.json')) === 'file',
  );
  return isDependency ? 'npx --no-install ccpelint' : 'ccpelint';
}

/** Returns the text of a settings file with the hooks that it lacks, and all else as it was. */
function withHooks({ source, show }: OpenProjects, file: string, command: string): string {
  const settings = readHookSettings(source, file, show(file));
  let text = source.kind(file) === 'missing' ? '' : readText(source, file);
  if (!text.trim()) text = '{}\n';
  const indent = INDENT.exec(text)?.[0] ?? '  ';
  const formattingOptions = {
    insertSpaces: indent !== '\t',
    tabSize: indent.length,
    eol: lineEndOf(text),
  };
  const group = {
    hooks: [{ type: 'command', command: `${command} hook`, timeout: HOOK_TIMEOUT_SECONDS }],
  };
  for (const event of HOOK_EVENTS) {
    if (hasHook(settings, event)) continue;
    const groups = settings.hooks?.[event];
    const [path, value] = groups ? [['hooks', event, -1], group] : [['hooks', event], [group]];
    text = applyEdits(text, modify(text, path, value, { formattingOptions }));
    // The edit goes under the first of two like keys, and the client reads the last.
    if (!hasHook(parse(text) as HookSettings, event))
      throw new UsageError(`${show(file)} has "hooks" or "${event}" twice. Keep one of them.`);
  }
  return text;
}

/** Refuses settings that cannot be edited, so that `init` does so before it writes anything. */
export function requireEditableHooks(
  projects: OpenProjects,
  root: string,
  agents: readonly AgentName[],
): void {
  const command = commandIn(projects.source, root);
  for (const agent of agents) withHooks(projects, hookFileOf(root, agent), command);
}

export function setUpAgent(projects: OpenProjects, root: string, agent: AgentName): SetUp {
  const { source } = projects;
  const command = commandIn(source, root);
  const file = hookFileOf(root, agent);
  const done = writingFile(file, (staging): SetUp => {
    const text = withHooks(projects, file, command);
    if (source.kind(file) === 'missing') {
      staging.create(file, text);
      return { created: [file], updated: [] };
    }
    if (text === readText(source, file)) return { created: [], updated: [] };
    staging.replaceText(file, text);
    return { created: [], updated: [file] };
  });
  const skill = resolve(root, `${AGENTS[agent].skillFolder}/ccpelint/SKILL.md`);
  done.created.push(...createIfMissing(skill, skillText(agent, command)));
  return done;
}
