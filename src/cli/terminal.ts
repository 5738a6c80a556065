import { isUsageError, messageOf } from '../common/errors.js';
import { visible } from '../reporters/safe-text.js';
import { EXIT_CODES } from './exit-codes.js';

const PROGRESS_AFTER_MS = 1000;
const PROGRESS_EVERY_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

let isShowingProgress = false;
let handlesClosedPipe = false;

function clearProgress(): void {
  if (isShowingProgress) process.stderr.write(CLEAR_LINE);
  isShowingProgress = false;
}

function onOutputError(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may close the pipe, and the exit code must still be the lint's own.
  if (error.code === 'EPIPE') return;
  printFailure(error);
  process.exitCode = EXIT_CODES.failure;
}

/** Writes to standard output. The process is never ended early, so a slow reader gets all of it. */
export function print(text: string): void {
  clearProgress();
  if (!handlesClosedPipe) process.stdout.on('error', onOutputError);
  handlesClosedPipe = true;
  process.stdout.write(text);
}

export function printNote(text: string): void {
  clearProgress();
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => undefined);
  process.stderr.write(text);
}

/** Says why ccpelint could not do its job. */
export function printFailure(error: unknown): void {
  const reason = isUsageError(error) ? error.message : `could not finish: ${messageOf(error)}`;
  printNote(`ccpelint: ${visible(reason)}\n`);
  if (process.env.CCPELINT_DEBUG && error instanceof Error) printNote(`${error.stack}\n`);
}

export function wantsColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb';
}

/** Shows on a terminal how far a lint has got, once it has taken more than a moment. */
export function progressOnTerminal(): (done: number, total: number) => void {
  let next = Date.now() + PROGRESS_AFTER_MS;
  return (done, total) => {
    if (done === total) return clearProgress();
    if (Date.now() < next || !process.stderr.isTTY) return;
    next = Date.now() + PROGRESS_EVERY_MS;
    isShowingProgress = true;
    process.stderr.write(`${CLEAR_LINE}Checking run ${done} of ${total}`);
  };
}
