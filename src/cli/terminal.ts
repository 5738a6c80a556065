import fs from 'node:fs';
import { isUsageError, messageOf } from '../common/errors.js';
import { visible } from '../reporters/safe-text.js';

const PROGRESS_AFTER_MS = 1000;
const PROGRESS_EVERY_MS = 100;
const CLEAR_LINE = '\r\x1b[K';

let isShowingProgress = false;
let handlesClosedPipe = false;

function clearProgress(): void {
  if (isShowingProgress) process.stderr.write(CLEAR_LINE);
  isShowingProgress = false;
}

/** Writes to standard output. The process is never ended early, so a slow reader gets all of it. */
export function print(text: string): void {
  clearProgress();
  // A reader such as `head` may close the pipe; the exit code must still be the lint's own.
  if (!handlesClosedPipe)
    process.stdout.on(
      'error',
      (error: NodeJS.ErrnoException) => error.code === 'EPIPE' || (process.exitCode = fail(error)),
    );
  handlesClosedPipe = true;
  process.stdout.write(text);
}

export function printNote(text: string): void {
  clearProgress();
  if (process.stderr.listenerCount('error') === 0) process.stderr.on('error', () => undefined);
  process.stderr.write(text);
}

const describeFailure = (error: unknown): string =>
  `ccpelint: ${visible(isUsageError(error) ? error.message : `could not finish: ${messageOf(error)}`)}`;

/** Says why ccpelint could not do its job, and gives the exit code for that. */
export function fail(error: unknown): number {
  printNote(
    `${describeFailure(error)}\n${process.env.CCPELINT_DEBUG ? `${(error as Error).stack}\n` : ''}`,
  );
  return 2;
}

export function wantsColor(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== '0' : process.stdout.isTTY === true && TERM !== 'dumb';
}

/** Shows how far a lint has got, on a terminal, once it has taken long enough to wonder. */
export function progressOnTerminal(): (done: number, total: number) => void {
  let next = Date.now() + PROGRESS_AFTER_MS;
  return (done, total) => {
    if (done === total) return clearProgress();
    if (done % 16 !== 0 || Date.now() < next) return;
    next = process.stderr.isTTY ? Date.now() + PROGRESS_EVERY_MS : Infinity;
    isShowingProgress = next !== Infinity;
    if (isShowingProgress) process.stderr.write(`${CLEAR_LINE}Checking run ${done} of ${total}`);
  };
}

/** All of standard input; nothing if it is a terminal, which would wait for ever. */
export function readStandardInput(): Buffer | undefined {
  if (fs.fstatSync(0).isCharacterDevice()) return undefined;
  const chunks: Buffer[] = [];
  for (let chunk = Buffer.alloc(1 << 16); ; chunk = Buffer.alloc(1 << 16)) {
    try {
      const length = fs.readSync(0, chunk);
      if (length === 0) break;
      chunks.push(chunk.subarray(0, length));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EOF') break;
      if (code !== 'EAGAIN') throw error;
      // The writer of a non-blocking pipe is not done yet.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
    }
  }
  return Buffer.concat(chunks);
}
