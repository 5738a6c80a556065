import { type ParseErrorCode, printParseErrorCode, visit } from 'jsonc-parser';
import { BrokenSyntaxError, UnreadableError } from '../../common/errors.js';
import { MAX_NESTING } from '../../model/vocabulary.js';
import { type Entry, adopt, entryAt } from '../entry.js';
import type { Comment } from '../markdown/comments.js';

export const TOO_DEEP_REASON = `nests its metadata more than ${MAX_NESTING} levels deep`;

const INNER_CAPITAL = /(?<=.)[A-Z]/g;
const ABOUT_BACKSLASH = /escape|unicode/;

/** Puts an error's name into words, so that `CommaExpected` becomes "comma expected". */
export const wordsOfJsonError = (code: ParseErrorCode): string =>
  printParseErrorCode(code).replace(INNER_CAPITAL, ' $&').toLowerCase();

function reasonFor(code: ParseErrorCode): string {
  const words = wordsOfJsonError(code);
  const hint = ABOUT_BACKSLASH.test(words) ? '; JSON needs each backslash doubled' : '';
  return `is not valid JSON (${words}${hint})`;
}

/** Reads JSON into entries, keeping every repeated key and every number as written. */
export function jsonEntries(
  text: string,
  firstLine = 1,
  onComment?: (comment: Comment) => void,
): Entry {
  const root = entryAt('data', '', firstLine, 1);
  const open: Entry[] = [];
  let key: string | undefined;

  const add = (form: Entry['form'], value: string, line: number, character: number): Entry => {
    const entry = entryAt(form, value, firstLine + line, character + 1);
    entry.label = key;
    key = undefined;
    adopt(open.at(-1) ?? root, entry);
    return entry;
  };
  const begin = (_offset: number, _length: number, line: number, character: number): void => {
    if (open.length > MAX_NESTING)
      throw new UnreadableError(TOO_DEEP_REASON, firstLine + line, character + 1);
    open.push(add('data', '', line, character));
  };
  const end = (): void => void open.pop();

  visit(
    text,
    {
      onObjectBegin: begin,
      onArrayBegin: begin,
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (property) => void (key = property),
      onLiteralValue: (value: unknown, offset, length, line, character) => {
        // A string's value starts after its opening quote.
        if (typeof value === 'string') add('line', value.trim(), line, character + 1);
        else add('line', text.slice(offset, offset + length), line, character);
      },
      onComment: (offset, length, line) =>
        onComment?.({ text: text.slice(offset, offset + length), line: firstLine + line }),
      onError: (code, _offset, _length, line, character) => {
        throw new BrokenSyntaxError(reasonFor(code), firstLine + line, character + 1);
      },
    },
    { allowTrailingComma: true },
  );
  return root.children[0] ?? root;
}
