import { CHINESE_CHARACTER } from './patterns.js';

const UNCOMMON_CHARACTER = /[^\0-\x7f\u3001\u3002\u4e00-\u9fff\uff01-\uff0f\uff1a\uff1b]/;
const NOT_LETTERS_OR_DIGITS = /[^\p{L}\p{N}]+/gu;
const NOT_COMMON_LETTERS_OR_DIGITS = /[^0-9A-Za-z\u4e00-\u9fff]+/g;
const CHINESE_CHARACTERS = new RegExp(CHINESE_CHARACTER, 'g');
const HALF_CHARACTER_AT_END = /[\uD800-\uDBFF]$/;
const LINE_END = /\r\n?|\n/;
export const LINE_ENDS = new RegExp(LINE_END, 'g');
const FINAL_LINE_END = /[\r\n]$/;
const AFTER_LINE_END = /(?<=\n|\r(?!\n))/;
const AFTER_SENTENCE_END = /(?<=[.!?]\s|[。！？])/;
const MAX_QUOTE_LENGTH = 90;

/** Keeps only letters and digits, in lower case, so that `Run_ID` and `**run id**` are equal. */
export function squash(text: string): string {
  // Unicode classes are slow to compile and to match, and most text needs none.
  const dropped = UNCOMMON_CHARACTER.test(text)
    ? NOT_LETTERS_OR_DIGITS
    : NOT_COMMON_LETTERS_OR_DIGITS;
  return text.replace(dropped, '').toLowerCase();
}

/** Measures a text. A Chinese character counts as three, since it says as much as three letters. */
export const weightOf = (text: string): number =>
  text.length + 2 * (text.match(CHINESE_CHARACTERS)?.length ?? 0);

export const withoutSpace = (text: string): string => text.replace(/\s+/g, '');

export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n');

export const splitLines = (text: string): string[] => text.split(LINE_END);

/** Puts a text on one line and cuts it at `limit`, so that a message can show it. */
export function shortened(text: string, limit: number): string {
  const short =
    text.length > limit ? `${text.slice(0, limit).replace(HALF_CHARACTER_AT_END, '')}…` : text;
  return short.replace(/\s+/g, ' ');
}

export const quote = (text: string, limit = MAX_QUOTE_LENGTH): string =>
  `"${shortened(text, limit)}"`;

export function listOf(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export const count = (amount: number, noun: string): string =>
  `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** Gives the same order on every machine, unlike `localeCompare`. */
export function compareText(a: string, b: string): number {
  if (a < b) return -1;
  return a > b ? 1 : 0;
}

export const linesWithEnds = (text: string): string[] => text.split(AFTER_LINE_END);

/** Returns a fence of backticks that is longer than any in the text, so none can close it. */
export function fenceFor(text: string, shortest: number): string {
  let length = shortest;
  for (const backticks of text.match(/`+/g) ?? []) length = Math.max(length, backticks.length + 1);
  return '`'.repeat(length);
}

export const splitSentences = (text: string): string[] => text.split(AFTER_SENTENCE_END);

export const lineEndOf = (text: string): string => LINE_END.exec(text)?.[0] ?? '\n';

export const withFinalLineEnd = (text: string): string =>
  FINAL_LINE_END.test(text) ? text : text + lineEndOf(text);
