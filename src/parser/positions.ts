/** Turns offsets into lines and columns. */
export function positionsIn(
  text: string,
  firstLine = 1,
): (offset: number) => [line: number, column: number] {
  const starts = [0];
  for (const lineEnd of text.matchAll(/\r\n?|\n/g)) starts.push(lineEnd.index + lineEnd[0].length);
  return (offset) => {
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle]! <= offset) low = middle;
      else high = middle - 1;
    }
    return [firstLine + low, offset - starts[low]! + 1];
  };
}
