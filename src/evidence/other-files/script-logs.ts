// A log may show that a skill's script failed or did not do its work.
import type { Concept } from '../../language/concept.js';
import {
  COMPLETION,
  CRASH,
  DRY_RUN,
  EMPTY_RUN,
  FAILED_COMMAND,
  HARMLESS_SKIP,
  NOT_DONE,
  READ_SUCCEEDED,
  WHOLE_PROCEDURE,
} from '../../language/lexicon/index.js';
import { type ReadRecord, addStatement } from '../text/passages.js';
import type { Sentence } from '../text/sentences.js';
import { setReading } from '../values/field-values.js';
import { lastFailure } from './log-lines.js';

/** This matches a shell's prompt with a command, except one that only asks for the exit code. */
const COMMAND_LINE = /^(?:\$|PS\b[^>]*>) (?!(?:echo )?\$)/;
/** This matches the program's name in a line such as `psql: error: …`. */
const FAILING_PROGRAM = /^([\w.-]+): /;

const succeeded = (words: string): boolean => READ_SUCCEEDED.test(words) || COMPLETION.test(words);
const isCommand = (words: string): boolean => COMMAND_LINE.test(words);

/** Where the last crash names its program, the success of another program does not mend it. */
function unmendedCrash(lines: Sentence[]): Sentence | undefined {
  const at = lines.findLastIndex(({ words }) => CRASH.test(words));
  const crash = lines[at];
  if (!crash) return undefined;
  const program = FAILING_PROGRAM.exec(crash.text)?.[1] ?? '';
  const later = lines.slice(at + 1);
  const ranAgain = later.some(({ text, words }) => text.includes(program) || isCommand(words));
  return ranAgain && later.some(({ words }) => succeeded(words)) ? undefined : crash;
}

function skippedValidation(lines: Sentence[]): Sentence | undefined {
  const line = lines.findLast(({ words }) => WHOLE_PROCEDURE.test(words));
  return line && NOT_DONE.test(line.words) && !HARMLESS_SKIP.test(line.words) ? line : undefined;
}

export function readScript(record: ReadRecord, lines: Sentence[]): void {
  const last = (concept: Concept, mends: (words: string) => boolean): Sentence | undefined =>
    lastFailure(lines, (at) => concept.test(lines[at]?.words ?? ''), mends);
  const shortfalls = {
    crash: unmendedCrash(lines),
    error: last(FAILED_COMMAND, succeeded),
    empty: last(EMPTY_RUN, (words) => isCommand(words) || READ_SUCCEEDED.test(words)),
    'not-run': skippedValidation(lines),
    'dry-run': last(DRY_RUN, isCommand),
  };
  for (const [value, line] of Object.entries(shortfalls))
    if (line) addStatement(record, 'script_failure', setReading(value), line);
}
