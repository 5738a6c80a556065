import { UnreadableError } from '../../common/errors.js';
import type { Line } from '../../parser/markdown/lines.js';

/** Refuses a record whose metadata, given as ranges of lines, is caught in an unresolved merge. */
export function refuseMergeConflict(text: string, lines: Line[], ranges: [number, number][]): void {
  if (!text.includes('<<<<<<<') && !text.includes('>>>>>>>')) return;
  const isMetadata = new Set<number>();
  for (const [first, last] of ranges)
    for (let line = first; line <= last; line++) isMetadata.add(line);

  let opening: Line | undefined;
  for (const line of lines) {
    const [opens, closes] = [/^<{7}(?: |$)/.test(line.text), /^>{7}(?: |$)/.test(line.text)];
    if (opens) opening = line;
    const touches =
      opens || closes
        ? isMetadata.has(line.number - 1) || isMetadata.has(line.number + 1)
        : opening && isMetadata.has(line.number);
    if (touches)
      throw new UnreadableError(
        'holds merge-conflict markers in its metadata',
        (opening ?? line).number,
      );
    if (closes) opening = undefined;
  }
}
