import fs from 'node:fs';
import { finished } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';

const SILENCE_MS = 1000;

/**
 * Returns all of standard input, or no bytes for a terminal. A caller may leave the pipe open with
 * nothing to send, so after a second of silence `keepsWaiting` is asked whether to go on.
 */
export async function readStandardInput(keepsWaiting = (): boolean => true): Promise<Buffer> {
  if (fs.fstatSync(0).isCharacterDevice()) return Buffer.alloc(0);
  const { stdin } = process;
  const chunks: Buffer[] = [];
  const ended = finished(
    stdin.on('data', (chunk: Buffer) => chunks.push(chunk)),
    { writable: false },
  );
  await Promise.race([ended, setTimeout(SILENCE_MS, undefined, { ref: false })]);
  try {
    if (stdin.readableEnded || chunks.length > 0 || keepsWaiting()) await ended;
  } finally {
    stdin.destroy();
  }
  return Buffer.concat(chunks);
}
