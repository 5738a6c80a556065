// Turns Codex's tool calls and their results into events.
import { resolve } from '../common/paths.js';
import { type Emit, type Json, asList, asObject, asText, textOf } from './events.js';

/** What comes before the script in `bash -lc …` and its kin. */
export const SCRIPT_FLAG = /^(?:-l?c|-command|\/c)$/i;
const SHELL_TOOLS = /^(?:exec_command|shell|shell_command|local_shell|container\.exec)$/;
const NOT_READING =
  /^(?:update_plan|wait|wait_agent|close_agent|list_dir|grep_files|view_image|request_user_input)$/;
const STRING_LITERAL = /(\bcmd"?\s*:\s*)?(?:"((?:[^"\\]|\\.)*)"|`((?:[^`\\]|\\[^])*)`)/g;

function parsed(text: string): Json {
  try {
    return asObject(JSON.parse(text));
  } catch {
    return {};
  }
}

/** A command as one string; for `bash -lc …` and its kin, the script alone. */
export function scriptOf(command: unknown): string {
  if (typeof command === 'string') return command;
  const words = asList(command).map(asText);
  const isWrapped = words.length > 2 && SCRIPT_FLAG.test(words.at(-2)!);
  return isWrapped
    ? words.at(-1)!
    : words.map((word) => (/\s/.test(word) ? `'${word}'` : word)).join(' ');
}

const addedLines = (diff: string): string =>
  diff
    .split('\n')
    .flatMap((line) => (line.startsWith('+') ? line.slice(1) : []))
    .join('\n');

export function emitPatch(emit: Emit, patch: string, cwd: string): void {
  for (const part of patch.split(/^\*\*\* (?=(?:Add|Update) File: )/m).slice(1)) {
    const [, action, path] = /^(\w+) File: (.*)/.exec(part)!;
    emit({
      type: 'write',
      path: resolve(cwd, path!.trim()),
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

/** How a call went, from the text of its result. */
function outcomeOf(result: unknown): { ok: boolean | undefined; output: string } {
  const text = textOf(result) || asText(asObject(result).content);
  const wrapped = text.startsWith('{') ? parsed(text) : {};
  const head = text.slice(0, 400).split(/^Output:/m)[0]!;
  const code =
    asObject(wrapped.metadata).exit_code ??
    /(?:exited with code|^Exit code:) (-?\d+)/m.exec(head)?.[1];
  const refused =
    /^(?:Script failed|\w*(?:exec|patch)[\w ]* (?:failed|rejected|error)|failed|aborted|error)/i.test(
      head,
    );
  return {
    ok: code === undefined ? (refused ? false : undefined) : Number(code) === 0,
    output: asText(wrapped.output) || text,
  };
}

/** `exec` runs JavaScript that calls the other tools. Its string literals are the commands and patches. */
function emitScript(
  emit: Emit,
  script: string,
  cwd: string,
  outcome: ReturnType<typeof outcomeOf>,
): void {
  let understood = false;
  for (const [, isCommand, quoted, template] of script.matchAll(STRING_LITERAL)) {
    const text =
      quoted === undefined
        ? template!.replace(/\\([`$\\])/g, '$1')
        : asText(parsed(`{"text":"${quoted}"}`).text);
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
