import fs from 'node:fs';
import { sleep } from '../workspace/sleep.js';

const CHUNK_BYTES = 65_536;
const RETRY_AFTER_MS = 5;
const PEEK_MS = 300;

const isTerminal = (): boolean => fs.fstatSync(0).isCharacterDevice();

/** Returns all of standard input, or no bytes for a terminal, which would wait for ever. */
export function readStandardInput(): Buffer {
  if (isTerminal()) return Buffer.alloc(0);
  const chunks: Buffer[] = [];
  for (let chunk = nextChunk(); chunk.length > 0; chunk = nextChunk()) chunks.push(chunk);
  return Buffer.concat(chunks);
}

function nextChunk(): Buffer {
  const chunk = Buffer.alloc(CHUNK_BYTES);
  for (;;) {
    try {
      return chunk.subarray(0, fs.readSync(0, chunk));
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // Windows ends a pipe with an error.
      if (code === 'EOF') return Buffer.alloc(0);
      if (code !== 'EAGAIN') throw error;
      // The writer of a non-blocking pipe is not done yet.
      sleep(RETRY_AFTER_MS);
    }
  }
}

/** Tells whether something was piped in. It gives up soon, as a caller may leave the pipe open. */
export async function hasPipedInput(): Promise<boolean> {
  if (isTerminal()) return false;
  const { stdin } = process;
  const hasInput = await new Promise<boolean>((resolve) => {
    setTimeout(resolve, PEEK_MS, false).unref();
    stdin.once('data', () => resolve(true));
    stdin.once('end', () => resolve(false)).once('error', () => resolve(false));
  });
  stdin.destroy();
  return hasInput;
}
