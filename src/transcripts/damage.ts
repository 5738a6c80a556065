// A text that was cut or garbled on its way may have held what a check looks for.
import { anyOf } from '../common/patterns.js';
import { splitLines } from '../common/text.js';
import { isGarbled } from '../evidence/output/garbling.js';
import type { Shown } from './events.js';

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

const NOT_ASCII = /[^\0-\x7f]/;

export const canBeGarbled = (text: string): boolean => NOT_ASCII.test(text);

export const isCut = (text: string): boolean => CUT_MARK.test(text);

export const hasGarbledLine = (text: string): boolean =>
  GARBLED_PUNCTUATION.test(text) || splitLines(text).some(isGarbled);

/** Returns what is wrong with a shown text, among the kinds of damage that would matter. */
export function damageOf(
  { as, text, hasHiddenPart }: Shown,
  matters: Record<'hiding' | 'cutting' | 'garbling', boolean>,
): string | undefined {
  if (matters.hiding && hasHiddenPart) return `has a ${as} that is encrypted or is not text`;
  if (matters.cutting && isCut(text)) return `has a ${as} that was cut short`;
  if (matters.garbling && as !== 'system' && hasGarbledLine(text))
    return `has a ${as} that an encoding has garbled`;
  return undefined;
}
