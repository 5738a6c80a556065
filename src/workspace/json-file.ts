import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import { UsageError } from '../common/errors.js';
import { MERGE_CONFLICT } from '../common/patterns.js';
import { positionsIn } from '../parser/positions.js';
import { wordsOfJsonError } from '../parser/data/json.js';
import { readText, unreadableAt } from './read-text.js';
import type { FileSource } from './source.js';

const ESCAPE_ERROR = /Escape|Unicode/;
const CHINESE_PUNCTUATION = /[“”，：]/;

function syntaxHint(text: string, line: number, { error }: ParseError): string {
  if (MERGE_CONFLICT.test(text)) return 'it holds merge-conflict markers';
  const errorName = printParseErrorCode(error);
  if (ESCAPE_ERROR.test(errorName)) return 'write each backslash twice, or use forward slashes';
  if (CHINESE_PUNCTUATION.test(text.split('\n')[line - 1] ?? ''))
    return 'it has full-width or curly punctuation where JSON needs " : or ,';
  return wordsOfJsonError(error);
}

/** Reads one of ccpelint's own JSON files, which may hold comments. Messages call it `name`. */
export function readJsonFile(source: FileSource, file: string, name: string): unknown {
  let text: string;
  try {
    text = readText(source, file);
  } catch (error) {
    if (source.kind(file) === 'missing') throw new UsageError(`${name} does not exist.`);
    throw new UsageError(`${name} ${unreadableAt(file, error).reason}.`);
  }
  const errors: ParseError[] = [];
  const data: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (!error) return data;

  const [line] = positionsIn(text)(error.offset);
  const hint = syntaxHint(text, line, error);
  throw new UsageError(`${name} is not valid JSON at line ${line}: ${hint}.`);
}
