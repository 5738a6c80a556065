// This file matches two lists of lines in order, allowing for lines that were wrapped anew.
import { diffArrays } from 'diff';
import { type ComparedLine, joined } from './compared-text.js';

/** Past this many changed lines, their order is not compared. */
const MAX_EDITS = 2000;

/** A stretch of the carrier's text stands where a stretch of the saved one does. */
interface Stretch {
  own: ComparedLine[];
  saved: ComparedLine[];
}

function changedStretches(own: ComparedLine[], saved: ComparedLine[]): Stretch[] {
  if (joined(own) === joined(saved)) return [];
  const changes = diffArrays(own, saved, {
    comparator: (one, other) => one.key === other.key,
    maxEditLength: MAX_EDITS,
  });
  if (!changes) return [{ own, saved }];
  let stretch: Stretch = { own: [], saved: [] };
  const stretches = [stretch];
  for (const { added, removed, value } of changes) {
    if (added) stretch.saved = value;
    else if (removed) stretch.own = value;
    else stretches.push((stretch = { own: [], saved: [] }));
  }
  return stretches;
}

export function linesMissingFrom(lines: ComparedLine[], ...texts: string[]): ComparedLine[] {
  return lines.filter(({ key }) => !texts.some((text) => text.includes(key)));
}

export function alignmentOf(
  own: ComparedLine[],
  saved: ComparedLine[],
): { added: ComparedLine[]; dropped: ComparedLine[] } {
  const stretches = changedStretches(own, saved);
  return {
    added: stretches.flatMap((each) => linesMissingFrom(each.saved, joined(each.own))),
    dropped: stretches.flatMap((each) => linesMissingFrom(each.own, joined(each.saved))),
  };
}
