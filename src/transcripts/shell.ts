// Works out which files a shell command read or wrote. POSIX shells and PowerShell are alike enough for that.
import { resolve } from '../common/paths.js';
import { SCRIPT_FLAG, emitPatch } from './codex-calls.js';
import type { Emit, TranscriptEvent } from './events.js';

const HERE_TEXT =
  /<<-?\s*(['"]?)(\w+)\1([^\n]*)\n([^]*?)(?:\n\s*\2(?=\s|$)|$)|@(['"])\r?\n([^]*?)\n\5@/g;
const TOKEN =
  /&&|\|\||[;|\n()]|\d?>>?(?:&\d)?|(?:"(?:[^"\\]|\\[^"]|\\"(?![\s;|)]|$)|\\(?="))*"|'[^']*'|\\ |[^\s;|&<>()'"])+/g;
const READERS = /^(?:cat|sed|nl|head|tail|less|more|bat|awk|type|get-content|gc)$/;
const COUNTERS = /^(?:wc|measure(?:-object)?|out-null|\w+sum|grep|rg|select-string|findstr)$/;
const WRITERS = /^(?:tee|set-content|add-content|out-file|new-item)$/;
/** These neither show a file's text nor write one. */
const HARMLESS =
  /^(?:ls|dir|pwd|stat|file|wc|find|fd|rg|grep|tree|test|\[|true|echo|printf|mkdir|realpath|\w+sum|test-path|resolve-path|get-(?:childitem|item|filehash)|write-(?:output|host)|select-\w+|measure(?:-object)?|sort|out-\w+)$/;
const FAILURE =
  /no such file|cannot find|can't (?:read|open)|cannot open|permission denied|not permitted|is denied|does not exist|找不到|不存在|拒绝/i;

const unquoted = (token: string): string => token.replace(/"([^"]*)"|'([^']*)'|\\( )/g, '$1$2$3');

/** A script as pipelines, each a list of commands, each a list of words. */
function pipelinesOf(script: string): string[][][] {
  const pipelines: string[][][] = [[[]]];
  for (const token of script.match(TOKEN) ?? []) {
    if (/^(?:&&|\|\||[;\n])$/.test(token)) pipelines.push([[]]);
    else if (token === '|') pipelines.at(-1)!.push([]);
    else if (token !== '(' && token !== ')') pipelines.at(-1)!.at(-1)!.push(unquoted(token));
  }
  return pipelines.filter(([first, second]) => first!.length > 0 || second);
}

const programOf = (words: string[]): string =>
  (words[0] ?? '').toLowerCase().replace(/^.*[/\\]|\.exe$/g, '');

export function emitShellEffects(
  emit: Emit,
  event: Extract<TranscriptEvent, { type: 'command' }>,
): void {
  const { command, ok, output } = event;
  let { cwd } = event;
  if (command.includes('*** Begin Patch'))
    return ok === false ? undefined : emitPatch(emit, command, cwd);

  const hereTexts: string[] = [];
  const script = command.replace(
    HERE_TEXT,
    (_all, _quote, _tag, rest?: string, body?: string, _mark?: string, powershell?: string) => {
      hereTexts.push(body ?? powershell ?? '');
      return rest ?? '';
    },
  );
  const pipelines = pipelinesOf(script);
  const errors = output.length < 1e6 ? output.split('\n').filter((line) => FAILURE.test(line)) : [];

  for (const pipeline of pipelines) {
    const targets = pipeline.flatMap((words) => {
      const redirected = words.filter((_, index) => /^1?>>?$/.test(words[index - 1] ?? ''));
      return WRITERS.test(programOf(words))
        ? [
            ...redirected,
            ...words
              .slice(1)
              .filter((word) => /\.\w+$/.test(word) && !word.includes('\n'))
              .slice(0, 1),
          ]
        : redirected;
    });
    const isShown =
      targets.length === 0 &&
      !pipeline.slice(1).some((words) => COUNTERS.test(programOf(words))) &&
      !pipeline.flat().some((word) => /^\.(?:count|length)$/i.test(word));

    for (const words of pipeline) {
      const program = programOf(words);
      const operands = words.slice(1).filter((word) => !word.startsWith('-'));
      if (/^(?:cd|set-location|pushd)$/.test(program)) cwd = resolve(cwd, operands[0] ?? '.');
      else if (
        /^(?:bash|sh|zsh|pwsh|powershell|cmd)$/.test(program) &&
        SCRIPT_FLAG.test(words.at(-2) ?? '')
      ) {
        emitShellEffects(emit, { ...event, command: words.at(-1)!, cwd });
      } else if (READERS.test(program) && !words.includes('-i')) {
        for (const operand of isShown ? operands : []) {
          const name = operand.replace(/^.*[/\\]/, '');
          // One exit code covers the whole script, so in a longer one only an error that names the file counts.
          const failed =
            errors.some((line) => line.includes(name)) || (ok === false && pipelines.length === 1);
          emit({
            type: 'read',
            path: resolve(cwd, operand),
            ok: failed ? false : ok || (ok === undefined && errors.length === 0) || undefined,
            output,
          });
        }
      } else if (program && !HARMLESS.test(program) && !WRITERS.test(program)) {
        emit({ type: 'opaque', text: [...words, ...hereTexts].join('\n'), output });
      }
    }

    for (const target of ok === false && pipelines.length === 1 ? [] : targets) {
      const isEchoed = /^(?:echo|printf|write-output|set-content|add-content)$/.test(
        programOf(pipeline[0]!),
      );
      const text =
        hereTexts.join('\n') ||
        (isEchoed
          ? pipeline[0]!
              .slice(1)
              .join('\n')
              .replace(/\\n|`n/g, '\n')
          : '');
      const creates = !pipeline
        .flat()
        .some((word) => /^(?:>>|-a|-append|add-content)$/i.test(word));
      emit({ type: 'write', path: resolve(cwd, target), text, creates });
      if (!text) emit({ type: 'opaque', text: `write ${target}`, output: '' });
    }
  }
}
