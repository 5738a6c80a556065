import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { UsageError } from '../common/errors.js';
import { positionsIn } from '../parser/positions.js';
import { readText, unreadableAt } from './read-text.js';
import type { FileSource } from './source.js';

/** Reads one of ccpelint's own JSON files, which may hold comments. `name` is how a message refers to it. */
export function readJsonFile(source: FileSource, file: string, name: string): unknown {
  let text: string;
  try {
    text = readText(source, file);
  } catch (error) {
    throw new UsageError(
      `${name} ${source.kind(file) === 'missing' ? 'does not exist' : unreadableAt(file, error).reason}.`,
    );
  }
  const errors: ParseError[] = [];
  const data: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (!errors[0]) return data;

  const syntaxError = printParseErrorCode(errors[0].error);
  const [line] = positionsIn(text)(errors[0].offset);
  const hint = /^<{7} /m.test(text)
    ? 'it holds merge-conflict markers'
    : /Escape|Unicode/.test(syntaxError)
      ? 'write each backslash twice, or use forward slashes'
      : /[“”，：]/.test(text.split('\n')[line - 1] ?? '')
        ? 'it has full-width or curly punctuation where JSON needs " : or ,'
        : syntaxError.replace(/(?<=.)[A-Z]/g, ' $&').toLowerCase();
  throw new UsageError(`${name} is not valid JSON at line ${line}: ${hint}.`);
}
