import { spawnSync } from 'node:child_process';
import { UsageError } from '../common/errors.js';

const MAX_OUTPUT_BYTES = 2_147_483_648;

export interface GitResult {
  ok: boolean;
  output: Buffer;
  error: string;
}

export function runGit(cwd: string, args: string[], input?: string): GitResult {
  // A lint writes nothing, not even git's refreshed index. git's messages are matched in English.
  const env = { ...process.env, GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };
  const { status, stdout, stderr, error } = spawnSync('git', args, {
    cwd,
    input,
    env,
    maxBuffer: MAX_OUTPUT_BYTES,
    windowsHide: true,
  });
  if (error && status === null) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(`git could not be run (${code}). Is it installed and on the PATH?`);
  }
  const [firstLine = ''] = stderr.toString().trim().split('\n');
  return { ok: status === 0, output: stdout, error: firstLine };
}
