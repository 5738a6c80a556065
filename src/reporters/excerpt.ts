import { eastAsianWidth } from 'get-east-asian-width';
import type { Place } from '../model/place.js';
import { visible } from './safe-text.js';

/** An excerpt shows this many characters on each side of the marked text. */
const CONTEXT = 60;
const MAX_MARKED = 100;
const PRINTABLE_ASCII = /^[ -~]*$/;
const HALF_CHARACTER_AT_EDGE = /^[\udc00-\udfff]|[\ud800-\udbff]$/g;
const TAKES_NO_ROOM = /[\u0300-\u036f\u200b-\u200d\ufe00-\ufe0f\ufeff]/;

/** Returns how many terminal columns a text takes. A Chinese character takes two. */
export function widthOf(text: string): number {
  if (PRINTABLE_ASCII.test(text)) return text.length;
  let width = 0;
  for (const character of text) {
    const codePoint = character.codePointAt(0);
    if (codePoint !== undefined && !TAKES_NO_ROOM.test(character))
      width += eastAsianWidth(codePoint);
  }
  return width;
}

export const padded = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - widthOf(text)));

/** Splits a source line around a place, and cuts it short where it is long. */
export function excerptOf(
  line: string,
  { column, endColumn }: Place,
): [before: string, marked: string, after: string] {
  const shown = (start: number, end: number): string =>
    visible(
      line
        .slice(Math.max(0, start), end)
        .replace(HALF_CHARACTER_AT_EDGE, '')
        .replaceAll('\t', '  '),
    );
  const start = column - 1;
  const end = Math.min(endColumn - 1, start + MAX_MARKED);
  return [
    (start > CONTEXT ? '…' : '') + shown(start - CONTEXT, start),
    shown(start, end),
    shown(end, end + CONTEXT).trimEnd() + (line.trimEnd().length > end + CONTEXT ? '…' : ''),
  ];
}
