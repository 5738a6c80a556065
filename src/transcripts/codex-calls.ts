// This file turns Codex's tool calls and their results into events.
import { resolve } from '../common/paths.js';
import { WHITESPACE } from '../common/patterns.js';
import { type Emit, type Json, asList, asObject, asText, textOf } from './events.js';

/** This flag comes before the script in `bash -lc …` and the like. */
const SCRIPT_FLAG = /^(?:-l?c|-command|\/c)$/i;
const SHELL_TOOLS = /^(?:exec_command|shell|shell_command|local_shell|container\.exec)$/;
const NOT_READING =
  /^(?:update_plan|wait|wait_agent|close_agent|list_dir|grep_files|view_image|request_user_input)$/;
const STRING_LITERAL = /(\bcmd"?\s*:\s*)?(?:"((?:[^"\\]|\\.)*)"|`((?:[^`\\]|\\[^])*)`)/g;
const TEMPLATE_ESCAPE = /\\([`$\\])/g;
const PATCH_SECTION = /^\*\*\* (?=(?:Add|Update) File: )/m;
const PATCH_HEADER = /^(\w+) File: (.*)/;
/** A result says how the call went within this many characters, before the command's own output. */
const MAX_HEAD_LENGTH = 400;
const COMMAND_OUTPUT = /^Output:[^]*/m;
const EXIT_CODE = /(?:exited with code|^Exit code:) (-?\d+)/m;
const REFUSAL =
  /^(?:Script failed|\w*(?:exec|patch)[\w ]* (?:failed|rejected|error)|failed|aborted|error)/i;

interface Outcome {
  ok: boolean | undefined;
  output: string;
}

function parsed(text: string): Json {
  try {
    return asObject(JSON.parse(text));
  } catch {
    return {};
  }
}

/** Returns the script that a command such as `bash -lc …` ends with, if it has one. */
export function wrappedScriptOf(words: string[]): string | undefined {
  return SCRIPT_FLAG.test(words[words.length - 2] ?? '') ? words.at(-1) : undefined;
}

/** Returns a command as one string. For `bash -lc …` and the like, that is the script alone. */
export function scriptOf(command: unknown): string {
  if (typeof command === 'string') return command;
  const words = asList(command).map(asText);
  const script = words.length > 2 ? wrappedScriptOf(words) : undefined;
  return script ?? words.map((word) => (WHITESPACE.test(word) ? `'${word}'` : word)).join(' ');
}

const addedLines = (diff: string): string =>
  diff
    .split('\n')
    .flatMap((line) => (line.startsWith('+') ? line.slice(1) : []))
    .join('\n');

export function emitPatch(emit: Emit, patch: string, cwd: string): void {
  for (const part of patch.split(PATCH_SECTION).slice(1)) {
    const [, action, path] = PATCH_HEADER.exec(part) ?? [];
    if (path === undefined) continue;
    emit({
      type: 'write',
      path: resolve(cwd, path.trim()),
      text: addedLines(part),
      creates: action === 'Add',
    });
  }
}

export function emitChanges(emit: Emit, changes: unknown, cwd: string): void {
  for (const [path, value] of Object.entries(asObject(changes))) {
    const outer = asObject(value);
    const { content, unified_diff: diff } = asObject(outer.add ?? outer.update ?? outer);
    if (content === undefined && diff === undefined)
      emit({ type: 'opaque', text: JSON.stringify([path, value]), output: '' });
    else if (outer.type !== 'delete')
      emit({
        type: 'write',
        path: resolve(cwd, path),
        text: asText(content) || addedLines(asText(diff)),
        creates: diff === undefined,
      });
  }
}

/** Reads how a call went from the text of its result. */
function outcomeOf(result: unknown): Outcome {
  const text = textOf(result) || asText(asObject(result).content);
  const wrapped = text.startsWith('{') ? parsed(text) : {};
  const output = asText(wrapped.output) || text;
  const head = text.slice(0, MAX_HEAD_LENGTH).replace(COMMAND_OUTPUT, '');
  const code = asObject(wrapped.metadata).exit_code ?? EXIT_CODE.exec(head)?.[1];
  if (code !== undefined) return { ok: Number(code) === 0, output };
  return { ok: REFUSAL.test(head) ? false : undefined, output };
}

/**
 * `exec` runs JavaScript that calls the other tools. Its string literals are the commands and
 * patches.
 */
function emitScript(emit: Emit, script: string, cwd: string, outcome: Outcome): void {
  let understood = false;
  for (const [, isCommand, quoted, template] of script.matchAll(STRING_LITERAL)) {
    const text =
      template?.replace(TEMPLATE_ESCAPE, '$1') ?? asText(parsed(`{"text":"${quoted}"}`).text);
    if (text.startsWith('*** Begin Patch') && outcome.ok !== false) emitPatch(emit, text, cwd);
    else if (isCommand) emit({ type: 'command', command: text, cwd, ...outcome });
    else continue;
    understood = true;
  }
  if (!understood && outcome.ok !== false)
    emit({ type: 'opaque', text: script, output: outcome.output });
}

export function emitCall(emit: Emit, call: Json, result: unknown, cwd: string): void {
  const name = asText(call.name) || 'local_shell';
  const input = asText(call.input) || asText(call.arguments);
  const args = call.action ? asObject(call.action) : parsed(asText(call.arguments));
  const outcome = outcomeOf(result);
  if (SHELL_TOOLS.test(name)) {
    const folder = resolve(cwd, asText(args.workdir ?? args.working_directory) || '.');
    emit({ type: 'command', command: scriptOf(args.cmd ?? args.command), cwd: folder, ...outcome });
  } else if (name === 'apply_patch') {
    if (outcome.ok !== false) emitPatch(emit, asText(args.input) || input, cwd);
  } else if (name === 'exec') emitScript(emit, input, cwd, outcome);
  else if (name === 'spawn_agent') emit({ type: 'spawn' });
  else if (!NOT_READING.test(name)) emit({ type: 'opaque', text: input, output: outcome.output });
}
