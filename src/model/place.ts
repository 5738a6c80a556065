/** A range in a file. Lines and columns start at 1 and count UTF-16 units; the end is exclusive. */
export interface Place {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export function placeAt(file: string, line = 1, column = 1, length = 0): Place {
  return { file, line, column, endLine: line, endColumn: column + length };
}

/** Why a file or folder could not be read. */
export interface Unreadable {
  place: Place;
  cause: string;
}
