import { type CheckedRun, checkRun } from '../engine/check-run.js';
import type { Lookup } from '../workspace/named-files.js';
import type { ProjectReader } from './project-reader.js';

/** A session keeps this much of a run, so that its files need not be read again. */
export interface RememberedRun extends CheckedRun {
  lookups: Lookup[];
}

/** Reads a run and applies the rules that look at it alone. */
export function readAndCheck(
  reader: ProjectReader,
  path: string,
  keepsDetail: boolean,
): RememberedRun {
  const run = reader.readRun(path);
  return { ...checkRun(run, reader.project, keepsDetail), lookups: run.lookups };
}
