import { spawn } from 'node:child_process';
import { onTestFinished, vi } from 'vitest';
import { BIN } from './trees.js';

/** Starts the built command line, and stops it when the test ends. */
export function started(cwd, ...args) {
  const child = spawn(process.execPath, [BIN, ...args], { cwd });
  onTestFinished(() => void child.kill());
  return child;
}

export const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 20 });
