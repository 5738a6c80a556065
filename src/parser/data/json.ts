import { printParseErrorCode, visit } from 'jsonc-parser';
import { BrokenSyntaxError, UnreadableError } from '../../common/errors.js';
import { MAX_NESTING } from '../../model/vocabulary.js';
import { type Entry, adopt, entryAt } from '../entry.js';
import type { Comment } from '../markdown/lines.js';

export const TOO_DEEP = `nests its metadata more than ${MAX_NESTING} levels deep`;

/** Reads JSON into entries, keeping every repeated key and every number as written. */
export function jsonEntries(
  text: string,
  firstLine = 1,
  onComment?: (comment: Comment) => void,
): Entry {
  const root = entryAt('data', '', firstLine, 1);
  const open = [root];
  let key: string | undefined;

  const add = (form: Entry['form'], value: string, line: number, character: number): Entry => {
    const entry = entryAt(form, value, firstLine + line, character + 1);
    entry.label = key;
    key = undefined;
    adopt(open.at(-1)!, entry);
    return entry;
  };
  const begin = (_offset: number, _length: number, line: number, character: number): void => {
    if (open.length > MAX_NESTING + 1)
      throw new UnreadableError(TOO_DEEP, firstLine + line, character + 1);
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
        const isString = typeof value === 'string';
        add(
          'line',
          isString ? value.trim() : text.slice(offset, offset + length),
          line,
          character + (isString ? 1 : 0),
        );
      },
      onComment: (offset, length, line) =>
        onComment?.({ text: text.slice(offset, offset + length), line: firstLine + line }),
      onError: (code, _offset, _length, line, character) => {
        const syntaxError = printParseErrorCode(code)
          .replace(/(?<=.)[A-Z]/g, ' $&')
          .toLowerCase();
        const hint = /escape|unicode/.test(syntaxError)
          ? '; JSON needs each backslash doubled'
          : '';
        throw new BrokenSyntaxError(
          `is not valid JSON (${syntaxError}${hint})`,
          firstLine + line,
          character + 1,
        );
      },
    },
    { allowTrailingComma: true },
  );
  return root.children[0] ?? root;
}
