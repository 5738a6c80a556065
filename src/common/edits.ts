import type { Edit } from '../model/edit.js';
import { guaranteed } from './errors.js';
import { linesWithEnds, splitLines } from './text.js';

/** Returns the edits whose old text is really found at their place. */
export function fittingEdits(text: string, edits: readonly Edit[]): Edit[] {
  const lines = splitLines(text);
  return edits.filter(({ place, replaces }) =>
    lines[place.line - 1]?.startsWith(replaces, place.column - 1),
  );
}

/** Applies edits and keeps every other character, line ends included. */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const lines = linesWithEnds(text);
  // Edits are made from right to left, so that none moves the column of another.
  const rightToLeft = edits.toSorted((one, other) => other.place.column - one.place.column);
  for (const { place, replaces, text: replacement } of rightToLeft) {
    const line = guaranteed(lines[place.line - 1], 'the line of an edit');
    const start = place.column - 1;
    lines[place.line - 1] =
      line.slice(0, start) + replacement + line.slice(start + replaces.length);
  }
  return lines.join('');
}
