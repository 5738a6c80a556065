// These functions compare a result with an earlier state of it.
import type { ResultLine, ResultLines, ResultText } from '../model/history.js';
import type { Place } from '../model/place.js';

const MARKS_OF_PAIR = /[:：=|*_`]/g;

/** A pair stays the same when a list becomes a table. */
export const barePair = (text: string): string => text.replace(MARKS_OF_PAIR, '');

export const MAX_WRAPPED_LINES = 20;

/** Returns all that an aside may have become: any line, or lines that it was wrapped into. */
export function* possibleAsidesIn({ lines, metadata }: ResultLines): Generator<string> {
  for (const { text } of lines) yield text;
  for (const start of metadata.keys()) {
    let joined = '';
    for (const line of metadata.slice(start, start + MAX_WRAPPED_LINES)) yield (joined += line);
  }
}

/** Lines are joined, so that wrapping them anew changes nothing. */
export const contentOf = ({ lines }: ResultLines): string => lines.map(({ text }) => text).join('');

/** A turn cannot be slipped in above the metadata that closed the one before it. */
const mayOpenTurn = (line: ResultLine, earlier: ResultText): boolean =>
  line.opensPart || !earlier.isClosed;

/** Returns the first place where a result no longer says what it did. Only a reply takes turns. */
export function alterationIn(
  later: ResultText,
  earlier: ResultText,
  takesTurns: boolean,
): Place | undefined {
  const pairs = new Set([...possibleAsidesIn(later)].map(barePair));
  if (earlier.asides.some((pair) => !pairs.has(barePair(pair)))) return later.place;
  const content = contentOf(earlier);
  let offset = 0;
  const wasMetadata = new Set(earlier.metadata);
  for (const line of later.lines) {
    if (content.startsWith(line.text, offset)) {
      offset += line.text.length;
      continue;
    }
    if (takesTurns && offset === content.length && mayOpenTurn(line, earlier)) return undefined;
    // An edit elsewhere can make a line of metadata look like content, though it has not changed.
    if (!wasMetadata.has(line.text)) return line.place;
  }
  if (offset !== content.length) return later.lines.at(-1)?.place ?? later.place;
  const known = new Set(
    [...earlier.metadata, ...earlier.lines.map(({ text }) => text)].map(barePair),
  );
  return later.judgments.every((pair) => known.has(barePair(pair))) ? undefined : later.place;
}
