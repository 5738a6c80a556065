// A text that was cut or garbled on its way may have held what a check looks for.
import { anyOf } from '../common/patterns.js';
import { splitLines } from '../common/text.js';
import { isGarbled } from '../evidence/output/garbling.js';

const CUT_MARK = anyOf(
  [
    /\d (?:tokens|chars|characters|lines|bytes) (?:truncated|omitted)/,
    /(?:truncated|omitted) (?:output|\d)/,
    /(?:output|result|line|file|content) (?:was |is |has been )?(?:truncated|too large)/,
    /[[(<](?:truncated|cut\]|persisted-output)/,
  ],
  'i',
);
/** A dash or a curly quote in UTF-8 opens so when it is read as Windows-1252 or GBK. */
const GARBLED_PUNCTUATION = /â€|鈥/;

export const isCut = (text: string): boolean => CUT_MARK.test(text);

export const hasGarbledLine = (text: string): boolean =>
  GARBLED_PUNCTUATION.test(text) || splitLines(text).some(isGarbled);
