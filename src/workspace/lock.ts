import { lockSync } from 'proper-lockfile';
import { child } from '../common/paths.js';
import { TEMPORARY_PREFIX } from '../model/vocabulary.js';
import { errorCodeOf } from './error-code.js';

const LOCK_NAME = `${TEMPORARY_PREFIX}lock`;
/** A lock is held for a moment only, so one this old was left by a command that was killed. */
const STALE_MS = 5000;
const GIVE_UP_MS = 60_000;
/** Each pause is a random share of this, so that waiting commands do not move in step. */
const MAX_PAUSE_MS = 40;
/** Windows refuses for a moment to make a folder whose namesake is still being removed. */
const REMOVAL_MS = 2000;

/** Blocks this thread. The API is synchronous, so it cannot wait with a timer. */
function sleep(milliseconds: number): void {
  const neverChanges = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  Atomics.wait(neverChanges, 0, 0, milliseconds);
}

/** Waits until no other command writes in a folder, and returns the function that unlocks it. */
export function lockFolder(folder: string): () => void {
  const lockfilePath = child(folder, LOCK_NAME);
  const start = Date.now();
  let lastHeld = start;
  while (Date.now() - start < GIVE_UP_MS) {
    try {
      return lockSync(folder, { lockfilePath, stale: STALE_MS });
    } catch (error) {
      const code = errorCodeOf(error);
      if (code === 'ELOCKED') lastHeld = Date.now();
      else if (code !== 'EPERM' || Date.now() - lastHeld > REMOVAL_MS) throw error;
      sleep(Math.random() * MAX_PAUSE_MS);
    }
  }
  throw new Error(`it stayed locked; if no other ccpelint is at work, delete its ${LOCK_NAME}`);
}
