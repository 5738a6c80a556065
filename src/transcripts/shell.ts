// This file works out which files a shell command read or wrote.
import { resolve } from '../common/paths.js';
import { EXTENSION, FOLDERS, anyOf } from '../common/patterns.js';
import { emitPatch, wrappedScriptOf } from './codex-calls.js';
import type { Emit, TranscriptEvent } from './events.js';
import { type Pipeline, splitScript } from './shell-words.js';

type CommandEvent = Extract<TranscriptEvent, { type: 'command' }>;

const SHELLS = /^(?:bash|sh|zsh|pwsh|powershell|cmd)$/;
const FOLDER_CHANGERS = /^(?:cd|set-location|pushd)$/;
const READERS = /^(?:cat|sed|nl|head|tail|less|more|bat|awk|type|get-content|gc)$/;
const COUNTERS = /^(?:wc|measure(?:-object)?|out-null|\w+sum|grep|rg|select-string|findstr)$/;
const WRITERS = /^(?:tee|set-content|add-content|out-file|new-item)$/;
const ECHOERS = /^(?:echo|printf|write-output|set-content|add-content)$/;
/** These neither show a file's text nor write one. */
const HARMLESS = new RegExp(
  '^(?:ls|dir|pwd|stat|file|wc|find|fd|rg|grep|tree|test|\\[|true|echo|printf|mkdir|realpath|' +
    '\\w+sum|test-path|resolve-path|get-(?:childitem|item|filehash)|write-(?:output|host)|' +
    'select-\\w+|measure(?:-object)?|sort|out-\\w+)$',
);
const FAILURE = new RegExp(
  "no such file|cannot find|can't (?:read|open)|cannot open|permission denied|not permitted|" +
    'is denied|does not exist|找不到|不存在|拒绝',
  'i',
);
const REDIRECTION = /^1?>>?$/;
const APPENDING = /^(?:>>|-a|-append|add-content)$/i;
const COUNTING_PROPERTY = /^\.(?:count|length)$/i;
const FOLDERS_OR_EXE = anyOf([FOLDERS, /\.exe$/], 'g');
const ESCAPED_LINE_END = /\\n|`n/g;
const MAX_SEARCHED_OUTPUT = 1_000_000;

const programOf = (words: string[]): string =>
  (words[0] ?? '').toLowerCase().replace(FOLDERS_OR_EXE, '');

function filesWrittenBy(words: string[]): string[] {
  const redirected = words.filter((_, index) => REDIRECTION.test(words[index - 1] ?? ''));
  if (!WRITERS.test(programOf(words))) return redirected;
  const named = words.slice(1).find((word) => EXTENSION.test(word) && !word.includes('\n'));
  return named === undefined ? redirected : [...redirected, named];
}

/** A pipeline that counts or searches what it reads does not show the text to the carrier. */
const onlyCounts = (pipeline: Pipeline): boolean =>
  pipeline.slice(1).some((words) => COUNTERS.test(programOf(words))) ||
  pipeline.flat().some((word) => COUNTING_PROPERTY.test(word));

function textEchoedBy([words = []]: Pipeline): string {
  if (!ECHOERS.test(programOf(words))) return '';
  return words.slice(1).join('\n').replace(ESCAPED_LINE_END, '\n');
}

function errorsIn(output: string): string[] {
  if (output.length >= MAX_SEARCHED_OUTPUT) return [];
  return output.split('\n').filter((line) => FAILURE.test(line));
}

/** Follows one script, and emits what each of its commands read or wrote. */
class ScriptEffects {
  private cwd: string;
  private readonly pipelines: Pipeline[];
  private readonly hereTexts: string[];
  private readonly errors: string[];
  /**
   * One exit code covers the whole script, so it shows what failed only if there is one pipeline.
   */
  private readonly hasFailed: boolean;

  constructor(
    private readonly emit: Emit,
    private readonly event: CommandEvent,
  ) {
    const { pipelines, hereTexts } = splitScript(event.command);
    this.cwd = event.cwd;
    this.pipelines = pipelines;
    this.hereTexts = hereTexts;
    this.errors = errorsIn(event.output);
    this.hasFailed = event.ok === false && pipelines.length === 1;
  }

  emitAll(): void {
    for (const pipeline of this.pipelines) {
      const targets = pipeline.flatMap(filesWrittenBy);
      const isShown = targets.length === 0 && !onlyCounts(pipeline);
      for (const words of pipeline) this.onCommand(words, isShown);
      if (!this.hasFailed) for (const target of targets) this.emitWrite(target, pipeline);
    }
  }

  private onCommand(words: string[], isShown: boolean): void {
    const { emit, event, cwd } = this;
    const program = programOf(words);
    const operands = words.slice(1).filter((word) => !word.startsWith('-'));
    const script = SHELLS.test(program) ? wrappedScriptOf(words) : undefined;
    if (FOLDER_CHANGERS.test(program)) {
      this.cwd = resolve(cwd, operands[0] ?? '.');
    } else if (script !== undefined) {
      emitShellEffects(emit, { ...event, command: script, cwd });
    } else if (READERS.test(program) && !words.includes('-i')) {
      if (isShown) for (const operand of operands) this.emitRead(operand);
    } else if (program && !HARMLESS.test(program) && !WRITERS.test(program)) {
      emit({
        type: 'opaque',
        text: [...words, ...this.hereTexts].join('\n'),
        output: event.output,
      });
    }
  }

  private emitRead(file: string): void {
    const path = resolve(this.cwd, file);
    this.emit({ type: 'read', path, ok: this.wasRead(file), output: this.event.output });
  }

  /** Returns undefined where the exit code and the errors leave it open. */
  private wasRead(file: string): boolean | undefined {
    const name = file.replace(FOLDERS, '');
    if (this.hasFailed || this.errors.some((line) => line.includes(name))) return false;
    const succeeded = this.event.ok ?? this.errors.length === 0;
    return succeeded ? true : undefined;
  }

  private emitWrite(target: string, pipeline: Pipeline): void {
    const text = this.hereTexts.join('\n') || textEchoedBy(pipeline);
    const creates = !pipeline.flat().some((word) => APPENDING.test(word));
    this.emit({ type: 'write', path: resolve(this.cwd, target), text, creates });
    if (!text) this.emit({ type: 'opaque', text: `write ${target}`, output: '' });
  }
}

export function emitShellEffects(emit: Emit, event: CommandEvent): void {
  if (!event.command.includes('*** Begin Patch')) new ScriptEffects(emit, event).emitAll();
  else if (event.ok !== false) emitPatch(emit, event.command, event.cwd);
}
