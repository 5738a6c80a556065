import { spawnSync } from 'node:child_process';
import { UsageError } from '../../common/errors.js';

const MAX_OUTPUT_BYTES = 2_147_483_648;
/** In a hook, git sets these for the repository that it is committing to. */
const REPOSITORY_VARIABLE = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY)$/;

interface GitResult {
  ok: boolean;
  output: Buffer;
  error: string;
}

/** This runs git in one repository, whose top folder is `top`. */
export class Git {
  private readonly env: NodeJS.ProcessEnv;

  /** Any other repository than the caller's has `own` variables, which may be none. */
  constructor(
    readonly top: string,
    own?: Record<string, string>,
  ) {
    const inherited = Object.entries(process.env).filter(
      ([name]) => !own || !REPOSITORY_VARIABLE.test(name),
    );
    // A lint writes nothing, not even git's refreshed index. git's messages are matched in English.
    this.env = { ...Object.fromEntries(inherited), ...own, GIT_OPTIONAL_LOCKS: '0', LC_ALL: 'C' };
  }

  attempt(args: string[], input?: string): GitResult {
    const { status, stdout, stderr, error } = spawnSync('git', args, {
      cwd: this.top,
      input,
      env: this.env,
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

  /** Returns what git prints, and throws a `UsageError` if it fails. */
  output(args: string[], input?: string): Buffer {
    const { ok, output, error } = this.attempt(args, input);
    if (ok) return output;
    if (error.includes('not a git repository'))
      throw new UsageError(
        'This folder is not in a git repository, so there are no changes to compare.',
      );
    throw new UsageError(`git ${args[0]} failed: ${error}`);
  }

  text(args: string[], input?: string): string {
    return this.output(args, input).toString();
  }
}
