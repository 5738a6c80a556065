import type { LintOptions } from '../index.js';

/**
 * A pre-commit hook has one command for a commit and for CI, where nothing is staged. git names its
 * index only to the hooks of a commit, which tells the two apart.
 */
export function scopeUnderPreCommit({ staged, since }: LintOptions): LintOptions {
  const { PRE_COMMIT, PRE_COMMIT_FROM_REF, GIT_INDEX_FILE } = process.env;
  if (!staged || since !== undefined || !PRE_COMMIT || GIT_INDEX_FILE) return {};
  return PRE_COMMIT_FROM_REF ? { since: PRE_COMMIT_FROM_REF } : { everyRun: true };
}
