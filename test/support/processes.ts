import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { BIN } from './trees.js';

/** Starts the built command line, and stops it when the test ends. */
export function started(cwd, ...args) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd });
  onTestFinished(() => void child.kill());
  return child;
}

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });

/** Runs the built command line without waiting for it. `input` may be a promise. */
export async function finished(cwd, args, input = '') {
  const child = started(cwd, ...args);
  const result = { status: undefined, stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].on('data', (data) => (result[stream] += data));
  const closed = once(child, 'close');
  child.stdin.end(await input);
  [result.status] = await closed;
  return result;
}
