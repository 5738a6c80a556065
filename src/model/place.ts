/**
 * A place is a range in a file. Lines and columns start at 1, columns count UTF-16 units, and the
 * end is exclusive.
 */
export interface Place {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** This says why a file or folder could not be read. */
export interface Unreadable {
  place: Place;
  reason: string;
}

export interface RelatedPlace extends Place {
  message: string;
}

/** Turns an absolute path into the one that the caller is shown. */
export type ShowPath = (path: string) => string;
