import { type CheckedRun, checkRun } from '../engine/check-run.js';
import type { Lookup } from '../workspace/named-files.js';
import type { ProjectReader } from './project-reader.js';

/** A session keeps this much of a run, so that its files need not be read again. */
export interface RememberedRun extends CheckedRun {
  lookups: Lookup[];
}

/** This says how much is learnt of each run. */
export interface Depth {
  keepsDetail: boolean;
  corroborates: boolean;
}

/** Reads a run and applies the rules that look at it alone. */
export function readAndCheck(
  reader: ProjectReader,
  path: string,
  { keepsDetail, corroborates }: Depth,
): RememberedRun {
  const run = reader.readRun(path);
  if (corroborates) run.corroboration = reader.corroborate(run);
  return { ...checkRun(run, reader.project, keepsDetail), lookups: run.lookups };
}
