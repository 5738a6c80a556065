// These functions run git and read what it prints. `top` is the repository's top folder.
import { UsageError } from '../common/errors.js';
import { child } from '../common/paths.js';
import { runGit } from './git-process.js';

/** Links and submodules have these modes. Their content is read from the disk and not from git. */
const NOT_A_FILE_MODE = /^1[26]0000$/;
const FINAL_SLASH = /\/$/;
/** `git diff-tree -z` prints `:<old mode> <new mode> <old hash> …`, and then the path. */
const TREE_CHANGE = /:(\d+) \d+ (\w+) [^\0]*\0([^\0]*)\0/g;
/** `git ls-files -v` tags skip-worktree files with S, and assume-unchanged ones in lower case. */
const UNCOMPARED_FILE = /(?:^|\0)[Sa-z] 100\d+ (\w+) \d\t([^\0]+)/g;
const STATUS_COMMAND = [
  'status',
  '--porcelain=v2',
  '-z',
  '--untracked-files=all',
  '--no-renames',
  '--ignore-submodules=all',
];
/** A status entry has this many words before its path, depending on its type. */
const WORDS_BEFORE_PATH: Record<string, number> = { '1': 8, u: 10 };

export interface StatusEntry {
  path: string;
  kind: 'tracked' | 'untracked' | 'ignored';
  /** These two hold git's letter for the change, where there is one. */
  inIndex?: string;
  onDisk?: string;
  /** A hash is unset where that side is a link or a submodule. */
  headHash?: string;
  indexHash?: string;
}

/** This is one version of a file, named by the hash of its blob. */
export interface FileVersion {
  path: string;
  hash: string;
}

/** Returns what git prints, and throws a `UsageError` if it fails. */
export function git(cwd: string, args: string[], input?: string): Buffer {
  const { ok, output, error } = runGit(cwd, args, input);
  if (ok) return output;
  if (error.includes('not a git repository'))
    throw new UsageError(
      'This folder is not in a git repository, so there are no changes to compare.',
    );
  throw new UsageError(`git ${args[0]} failed: ${error}`);
}

export const gitLine = (cwd: string, args: string[]): string => git(cwd, args).toString().trim();

function noMergeBase(top: string, reason: string): UsageError {
  const isShallow = gitLine(top, ['rev-parse', '--is-shallow-repository']) === 'true';
  if (!isShallow) return new UsageError(`${reason}.`);
  return new UsageError(
    `${reason} in this shallow clone. ` +
      'Run `git fetch --unshallow`, or check out with fetch-depth: 0.',
  );
}

export function mergeBase(top: string, ref: string): string {
  const verify = ['rev-parse', '--verify', '--quiet', '--end-of-options'];
  const commit = runGit(top, [...verify, `${ref}^{commit}`]);
  if (!commit.ok) throw noMergeBase(top, `git does not know the ref ${ref}`);
  const base = runGit(top, ['merge-base', commit.output.toString().trim(), 'HEAD']);
  if (!base.ok) throw noMergeBase(top, `${ref} and HEAD have no commit in common`);
  return base.output.toString().trim();
}

const changeOf = (letter: string): string | undefined => (letter === '.' ? undefined : letter);

function statusEntryOf(top: string, entry: string): StatusEntry {
  const words = entry.split(' ');
  const [
    type = '',
    letters = '',
    ,
    headMode = '',
    indexMode = '',
    ,
    headHash,
    indexHash,
    oursHash,
  ] = words;
  const name = words.slice(WORDS_BEFORE_PATH[type] ?? 1).join(' ');
  const path = child(top, name.replace(FINAL_SLASH, ''));
  if (type === '!') return { path, kind: 'ignored' };
  // A nested repository is listed as an untracked folder.
  if (type === '?') return { path, kind: name.endsWith('/') ? 'ignored' : 'untracked' };
  if (type === 'u') return { path, kind: 'tracked', inIndex: 'U', headHash: oursHash };
  return {
    path,
    kind: 'tracked',
    inIndex: changeOf(letters.charAt(0)),
    onDisk: changeOf(letters.charAt(1)),
    headHash: NOT_A_FILE_MODE.test(headMode) ? undefined : headHash,
    indexHash: NOT_A_FILE_MODE.test(indexMode) ? undefined : indexHash,
  };
}

export function statusOf(top: string, withIgnored: boolean): StatusEntry[] {
  const command = withIgnored ? [...STATUS_COMMAND, '--ignored=matching'] : STATUS_COMMAND;
  const entries = git(top, command).toString().split('\0').slice(0, -1);
  return entries.map((entry) => statusEntryOf(top, entry));
}

/** Returns each file that differs between `base` and HEAD, in the version that `base` has. */
export function filesChangedSince(top: string, base: string): FileVersion[] {
  const output = git(top, ['diff-tree', '-r', '-z', '--no-renames', base, 'HEAD']).toString();
  const files: FileVersion[] = [];
  for (const [, mode = '', hash = '', name = ''] of output.matchAll(TREE_CHANGE))
    if (!NOT_A_FILE_MODE.test(mode)) files.push({ path: child(top, name), hash });
  return files;
}

/**
 * Returns the files that are marked assume-unchanged or left out of a sparse checkout, in the
 * version that the index has. git does not compare them, so the disk may differ.
 */
export function uncomparedFiles(top: string): FileVersion[] {
  const output = git(top, ['ls-files', '-z', '-v', '-s']).toString();
  return [...output.matchAll(UNCOMPARED_FILE)].map(([, hash = '', name = '']) => ({
    path: child(top, name),
    hash,
  }));
}
