import { lockSync } from 'proper-lockfile';
import { child } from '../common/paths.js';
import { TEMPORARY_PREFIX } from '../model/vocabulary.js';
import { errorCodeOf } from './error-code.js';
import { sleep } from './sleep.js';

const LOCK_NAME = `${TEMPORARY_PREFIX}lock`;
/** A lock is held for a moment only, so one this old was left by a command that was killed. */
const STALE_MS = 5000;
const GIVE_UP_MS = 60_000;
/** Each pause is a random share of this, so that waiting commands do not move in step. */
const MAX_PAUSE_MS = 40;

function isBusy(error: unknown): boolean {
  const code = errorCodeOf(error);
  // Windows refuses to make a folder whose namesake is still being removed.
  return code === 'ELOCKED' || (code === 'EPERM' && process.platform === 'win32');
}

/** Waits until no other command writes in a folder, and returns the function that unlocks it. */
export function lockFolder(folder: string): () => void {
  const lockfilePath = child(folder, LOCK_NAME);
  const deadline = Date.now() + GIVE_UP_MS;
  for (;;) {
    try {
      return lockSync(folder, { lockfilePath, stale: STALE_MS });
    } catch (error) {
      if (!isBusy(error)) throw error;
      if (Date.now() > deadline) {
        const advice = `if no other ccpelint is at work there, delete its ${LOCK_NAME}`;
        throw new Error(`it stayed locked for a minute; ${advice}`, { cause: error });
      }
      sleep(Math.random() * MAX_PAUSE_MS);
    }
  }
}
