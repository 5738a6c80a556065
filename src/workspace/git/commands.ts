// These functions ask git one thing each, and read what it prints.
import { UsageError } from '../../common/errors.js';
import { child, relative, resolve } from '../../common/paths.js';
import type { Git } from './process.js';

const FINAL_SLASH = /\/$/;
/** `git diff-tree -z` prints `:<old mode> <new mode> <old hash> …`, and then the path. */
const TREE_CHANGE = /:(\d+) \d+ (\w+) [^\0]*\0([^\0]*)\0/g;
/** `git ls-files -v -s` prints a tag, and H marks an entry that git compares as usual. */
const UNUSUAL_ENTRY = /(?<=^|\0)(?!H 100)([HSa-z]) (\d+) (\w+) \d\t([^\0]+)/g;
/** `git check-ignore -v -z` prints the file of a rule, its line, its pattern and the path. */
const IGNORE_RULE = /([^\0]+)\0\d+\0([^\0]+)\0([^\0]+)\0/g;
/** The format that `commitsIn` asks for opens each commit with this character. */
const COMMIT_MARK = '\x01';
const TREE_FILE = /(100\d+) blob (\w+)\t([^\0]+)/g;
const RAW_DIFF = ['-z', '--no-renames', '--ignore-submodules=none'];
const STATUS_COMMAND = [
  'status',
  '--porcelain=v2',
  '-z',
  '--untracked-files=all',
  '--ignored=matching',
  '--no-renames',
  '--ignore-submodules=all',
];
/** A status entry has this many words before its path, depending on its type. */
const WORDS_BEFORE_PATH: Record<string, number> = { '1': 8, u: 10 };

export const LINK_MODE = '120000';
export const SUBMODULE_MODE = '160000';

/** This is what a commit or the index has at a path. A hash of zeros means nothing. */
export interface StoredEntry {
  path: string;
  mode: string;
  hash: string;
}

export interface StatusEntry {
  path: string;
  kind: 'tracked' | 'untracked' | 'ignored';
  inHead?: StoredEntry;
  /** This is set only where the disk differs from the index. */
  inIndex?: StoredEntry;
}

/** Returns the hash that a name such as `HEAD:sys` stands for, if git knows it. */
export function hashOf(git: Git, name: string): string | undefined {
  const { ok, output } = git.attempt([
    'rev-parse',
    '--verify',
    '--quiet',
    '--end-of-options',
    name,
  ]);
  return ok ? output.toString().trim() : undefined;
}

export const emptyTree = (git: Git): string =>
  git.text(['hash-object', '-t', 'tree', '--stdin'], '').trim();

function noMergeBase(git: Git, reason: string): UsageError {
  const isShallow = git.text(['rev-parse', '--is-shallow-repository']).trim() === 'true';
  if (!isShallow) return new UsageError(`${reason}.`);
  return new UsageError(
    `${reason} in this shallow clone. ` +
      'Run `git fetch --unshallow`, or check out with fetch-depth: 0.',
  );
}

export function mergeBase(git: Git, ref: string): string {
  const commit = hashOf(git, `${ref}^{commit}`);
  if (!commit) throw noMergeBase(git, `git does not know the ref ${ref}`);
  const base = git.attempt(['merge-base', commit, 'HEAD']);
  if (!base.ok) throw noMergeBase(git, `${ref} and HEAD have no commit in common`);
  return base.output.toString().trim();
}

function statusEntryOf(top: string, entry: string): StatusEntry {
  const words = entry.split(' ');
  const [type = '', letters = '', , ...stored] = words;
  const name = words.slice(WORDS_BEFORE_PATH[type] ?? 1).join(' ');
  const path = child(top, name.replace(FINAL_SLASH, ''));
  if (type === '!') return { path, kind: 'ignored' };
  // A nested repository is listed as an untracked folder, and git looks no further into it.
  if (type === '?') return { path, kind: name.endsWith('/') ? 'ignored' : 'untracked' };
  if (type === 'u') {
    const [, mode = '', , , , hash = ''] = stored;
    return { path, kind: 'tracked', inHead: { path, mode, hash } };
  }
  const [headMode = '', mode = '', , headHash = '', hash = ''] = stored;
  const onDisk = letters.charAt(1);
  // The letter A marks a file that `git add --intent-to-add` named, which no commit would hold.
  const inIndex = onDisk === '.' ? undefined : { path, mode, hash: onDisk === 'A' ? '0' : hash };
  return { path, kind: 'tracked', inHead: { path, mode: headMode, hash: headHash }, inIndex };
}

export function statusOf(git: Git): StatusEntry[] {
  const entries = git.text(STATUS_COMMAND).split('\0').slice(0, -1);
  return entries.map((entry) => statusEntryOf(git.top, entry));
}

/** `pattern` captures each entry's mode, hash and path. */
function storedEntriesIn(output: Buffer, pattern: RegExp, folder: string): StoredEntry[] {
  const matches = [...output.toString().matchAll(pattern)];
  return matches.map(([, mode = '', hash = '', name = '']) => ({
    path: child(folder, name),
    mode,
    hash,
  }));
}

/** Returns each path that differs between `base` and HEAD, as `base` has it. */
export function entriesChangedSince(git: Git, base: string): StoredEntry[] {
  const output = git.output(['diff-tree', ...RAW_DIFF, '-r', base, 'HEAD']);
  return storedEntriesIn(output, TREE_CHANGE, git.top);
}

/** Returns what a commit has and the index has not. Before the first commit, that is nothing. */
export function entriesRemovedSince(git: Git, commit: string): StoredEntry[] {
  const { output } = git.attempt([
    'diff-index',
    ...RAW_DIFF,
    '--cached',
    '--diff-filter=D',
    commit,
  ]);
  return storedEntriesIn(output, TREE_CHANGE, git.top);
}

/** Returns the files of a commit as if it were checked out in a folder. */
export function entriesIn(git: Git, commit: string, folder: string): StoredEntry[] {
  const { output } = git.attempt(['ls-tree', '-r', '-z', commit]);
  return storedEntriesIn(output, TREE_FILE, folder);
}

/** Returns the commits that some arguments of `git log` select, the oldest first. */
export function commitsIn(git: Git, selection: string[]): { commit: string; files: string[] }[] {
  const form = ['-z', '--name-only', '--no-renames', '--no-show-signature', '--format=%x01%H'];
  const output = git.text([
    'log',
    '--reverse',
    '--topo-order',
    '--no-merges',
    ...form,
    ...selection,
  ]);
  return output
    .split(COMMIT_MARK)
    .slice(1)
    .map((entry) => {
      const [commit = '', ...names] = entry.replace('\0\n', '\0').split('\0');
      return { commit, files: names.filter(Boolean).map((name) => child(git.top, name)) };
    });
}

export interface UnusualEntry extends StoredEntry {
  /** git was told to assume that the file is unchanged, or to leave it out of the checkout. */
  isUncompared: boolean;
  mayBeLeftOut: boolean;
}

/** Returns the index's links and submodules, and the files that git does not compare. */
export function unusualEntriesOf(git: Git): UnusualEntry[] {
  const output = git.text(['ls-files', '-z', '-v', '-s']);
  return [...output.matchAll(UNUSUAL_ENTRY)].map(
    ([, tag = '', mode = '', hash = '', name = '']) => ({
      path: child(git.top, name),
      mode,
      hash,
      isUncompared: tag !== 'H',
      mayBeLeftOut: tag.toUpperCase() === 'S',
    }),
  );
}

/** Returns the hashes that some files on the disk would be stored under. */
export function hashesOnDisk(git: Git, files: string[]): string[] {
  if (files.length === 0) return [];
  const input = files.map((file) => `${relative(git.top, file)}\n`).join('');
  return git.text(['hash-object', '--stdin-paths'], input).trim().split('\n');
}

/** Returns the rule that ignores each of some paths, with the file that holds it. */
export function ignoreRulesFor(
  git: Git,
  paths: string[],
): { path: string; file: string; pattern: string }[] {
  if (paths.length === 0) return [];
  // The exit code is 1 where no path is ignored, which is no failure.
  const command = ['check-ignore', '-v', '-z', '--no-index', '--stdin'];
  const names = paths.map((path) => `${relative(git.top, path)}\0`).join('');
  const output = git.attempt(command, names).output.toString();
  return [...output.matchAll(IGNORE_RULE)].map(([, file = '', pattern = '', name = '']) => ({
    path: child(git.top, name),
    file: resolve(git.top, file),
    pattern,
  }));
}
