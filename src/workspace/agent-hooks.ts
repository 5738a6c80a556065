// Claude Code and Codex list their hooks in the same shape, each in files of its own.
import { UsageError } from '../common/errors.js';
import { child } from '../common/paths.js';
import { AGENTS, type AgentName, HOOK_EVENTS } from '../model/agents.js';
import { readJsonFile } from './json-file.js';
import type { FileSource } from './source.js';

const HOOK_COMMAND = /ccpelint[^\s"']*["']?\s+hook\b/;

export interface HookSettings {
  hooks?: Record<string, unknown>;
  disableAllHooks?: unknown;
}

const isObject = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const hookFilesIn = (agentFolder: string, agent: AgentName): string[] =>
  AGENTS[agent].hookFiles.map((name) => child(agentFolder, name));

/** A file that is not there has no hooks. Messages call the file `name`. */
export function readHookSettings(source: FileSource, file: string, name: string): HookSettings {
  if (source.kind(file) === 'missing') return {};
  const settings = readJsonFile(source, file, name);
  if (settings === undefined) return {};
  const { hooks = {} } = (settings ?? {}) as HookSettings;
  if (!isObject(settings) || !isObject(hooks))
    throw new UsageError(`${name} must be a JSON object, and so must its "hooks".`);
  const event = HOOK_EVENTS.find((each) => each in hooks && !Array.isArray(hooks[each]));
  if (event) throw new UsageError(`In ${name}, "hooks" must hold a list under "${event}".`);
  return settings as HookSettings;
}

export function hasHook({ hooks }: HookSettings, event: string): boolean {
  let isThere = false;
  JSON.stringify(hooks?.[event], (key, value: unknown) => {
    isThere ||= key === 'command' && HOOK_COMMAND.test(String(value));
    return value;
  });
  return isThere;
}
