import { eastAsianWidth } from 'get-east-asian-width';
import type { Place } from '../model/place.js';
import { visible } from './safe-text.js';

const CONTEXT = 60;
const MAX_MARKED = 100;
const TAKES_NO_ROOM = /[\u0300-\u036f\u200b-\u200d\ufe00-\ufe0f\ufeff]/;

/** How many terminal columns some text takes; a Chinese character takes two. */
export function widthOf(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  let width = 0;
  for (const character of text)
    width += TAKES_NO_ROOM.test(character) ? 0 : eastAsianWidth(character.codePointAt(0)!);
  return width;
}

export const padded = (text: string, width: number): string =>
  text + ' '.repeat(Math.max(0, width - widthOf(text)));

/** A source line split around a place, and cut short where it is long. */
export function excerptOf(
  line: string,
  { column, endColumn }: Place,
): [before: string, marked: string, after: string] {
  const shown = (start: number, end: number): string =>
    visible(
      line
        .slice(Math.max(0, start), end)
        .replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '')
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
