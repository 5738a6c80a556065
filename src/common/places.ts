import type { Place } from '../model/place.js';

export function placeAt(file: string, line = 1, column = 1, length = 0): Place {
  return { file, line, column, endLine: line, endColumn: column + length };
}
