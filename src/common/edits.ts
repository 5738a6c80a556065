import type { Edit } from '../model/edit.js';
import { linesWithEnds, splitLines } from './text.js';

/** The edits whose old text really stands at their place. */
export function fittingEdits(text: string, edits: readonly Edit[]): Edit[] {
  const lines = splitLines(text);
  return edits.filter(({ place, replaces }) =>
    lines[place.line - 1]?.startsWith(replaces, place.column - 1),
  );
}

/** Applies edits and keeps every other character, line ends included. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const lines = linesWithEnds(text);
  for (const { place, replaces, text: replacement } of edits.toSorted(
    (one, other) => other.place.column - one.place.column,
  )) {
    const line = lines[place.line - 1]!;
    lines[place.line - 1] =
      line.slice(0, place.column - 1) +
      replacement +
      line.slice(place.column - 1 + replaces.length);
  }
  return lines.join('');
}
