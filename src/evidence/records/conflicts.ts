import { UnreadableError } from '../../common/errors.js';
import type { Line } from '../../parser/markdown/lines.js';

const CONFLICT_START = /^<{7}(?: |$)/;
const CONFLICT_END = /^>{7}(?: |$)/;

/**
 * Throws if a record's metadata is caught in an unresolved merge. `ranges` holds the first and last
 * line of each piece of metadata.
 */
export function refuseMergeConflict(text: string, lines: Line[], ranges: [number, number][]): void {
  if (!text.includes('<<<<<<<') && !text.includes('>>>>>>>')) return;
  const metadataLines = new Set<number>();
  for (const [first, last] of ranges)
    for (let line = first; line <= last; line++) metadataLines.add(line);

  let opening: Line | undefined;
  for (const line of lines) {
    const opens = CONFLICT_START.test(line.text);
    const closes = CONFLICT_END.test(line.text);
    if (opens) opening = line;
    const touchesMetadata =
      opens || closes
        ? metadataLines.has(line.number - 1) || metadataLines.has(line.number + 1)
        : opening !== undefined && metadataLines.has(line.number);
    if (touchesMetadata)
      throw new UnreadableError(
        'holds merge-conflict markers in its metadata',
        (opening ?? line).number,
      );
    if (closes) opening = undefined;
  }
}
