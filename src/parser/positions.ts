import { LINE_ENDS } from '../common/text.js';

/** Returns a function that turns an offset in the text into a line and a column. */
export function positionsIn(
  text: string,
  firstLine = 1,
): (offset: number) => [line: number, column: number] {
  const starts = [0];
  for (const lineEnd of text.matchAll(LINE_ENDS)) starts.push(lineEnd.index + lineEnd[0].length);
  return (offset) => {
    // A binary search finds the last line that starts at or before the offset.
    let low = 0;
    let high = starts.length - 1;
    let lineStart = 0;
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      const start = starts[middle];
      if (start !== undefined && start <= offset) {
        low = middle;
        lineStart = start;
      } else high = middle - 1;
    }
    return [firstLine + low, offset - lineStart + 1];
  };
}
