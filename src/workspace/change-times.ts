// Times here are in milliseconds since 1970.
import fs from 'node:fs';
import { unlessUnreadable } from './read-text.js';

/** A file that was moved into place keeps its time of modification, but not its time of change. */
export function changeTimeOf(path: string): number | undefined {
  const stats = unlessUnreadable(() => fs.statSync(path));
  return stats && Math.max(stats.mtimeMs, stats.ctimeMs);
}

export const isUnchangedSince = (path: string, time: number | undefined): boolean =>
  time !== undefined && (changeTimeOf(path) ?? Infinity) < time;
