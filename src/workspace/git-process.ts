import { spawnSync } from 'node:child_process';
import { UsageError } from '../common/errors.js';

export interface GitResult {
  ok: boolean;
  output: Buffer;
  error: string;
}

export function runGit(cwd: string, args: string[], input?: string): GitResult {
  // A lint writes nothing, not even git's refreshed index; and git's messages are matched in English.
  const env = { ...process.env, GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };
  const { status, stdout, stderr, error } = spawnSync('git', args, {
    cwd,
    input,
    env,
    maxBuffer: 2 ** 31,
    windowsHide: true,
  });
  if (error && status === null)
    throw new UsageError(
      `git could not be run (${(error as NodeJS.ErrnoException).code}). Is it installed and on the PATH?`,
    );
  return { ok: status === 0, output: stdout, error: stderr.toString().trim().split('\n')[0]! };
}
