import { UsageError } from '../common/errors.js';
import { basename, child, resolve, upwardFrom } from '../common/paths.js';
import { roleOfFile } from '../queries/file-names.js';
import { disk } from './disk.js';
import { runGit } from './git-process.js';
import { Overlay, type Replacement } from './overlay.js';
import type { FileSource, FolderEntry, PathKind } from './source.js';

export interface Comparison {
  /** Judge the index rather than the working tree. */
  staged?: boolean;
  /** Compare with the merge base of this ref rather than with HEAD. */
  since?: string;
}

export interface Change {
  /** The absolute paths that differ. */
  files: string[];
  after: FileSource;
  before: FileSource;
}

const ABSENT = /^0+$/;
/** Links and submodules have no content of their own; the disk speaks for them. */
const NOT_A_FILE = /^1[26]0000$/;
const LIKELY_READ = /\.(?:md|json|ya?ml|cant)$/i;

function git(cwd: string, args: string[], input?: string): Buffer {
  const { ok, output, error } = runGit(cwd, args, input);
  if (ok) return output;
  if (/not a git repository/.test(error))
    throw new UsageError(
      'This folder is not in a git repository, so there are no changes to compare.',
    );
  throw new UsageError(`git ${args[0]} failed: ${error}`);
}

const fields = (output: Buffer): string[] => output.toString().split('\0').slice(0, -1);

function mergeBase(cwd: string, ref: string): string {
  const commit = runGit(cwd, [
    'rev-parse',
    '--verify',
    '--quiet',
    '--end-of-options',
    `${ref}^{commit}`,
  ]);
  const base = commit.ok
    ? runGit(cwd, ['merge-base', commit.output.toString().trim(), 'HEAD'])
    : commit;
  if (base.ok) return base.output.toString().trim();
  const isShallow = git(cwd, ['rev-parse', '--is-shallow-repository']).toString().trim() === 'true';
  const reason = commit.ok
    ? `${ref} and HEAD have no commit in common`
    : `git does not know the ref ${ref}`;
  throw new UsageError(
    isShallow
      ? `${reason} in this shallow clone. Run \`git fetch --unshallow\`, or check out with fetch-depth: 0.`
      : `${reason}.`,
  );
}

/** Reads blobs when they are first needed, the likely ones in a single call. */
function blobReader(top: string): (hash: string, path: string) => Replacement {
  const wanted = new Set<string>();
  const blobs = new Map<string, Buffer>();
  const read = (hash: string): Buffer => {
    if (blobs.has(hash)) return blobs.get(hash)!;
    const hashes = [...wanted.add(hash)];
    wanted.clear();
    const output = git(top, ['cat-file', '--batch'], `${hashes.join('\n')}\n`);
    let offset = 0;
    for (const each of hashes) {
      const start = output.indexOf(10, offset) + 1;
      const size = Number(output.toString('latin1', offset, start - 1).split(' ')[2]);
      if (!Number.isNaN(size)) blobs.set(each, output.subarray(start, start + size));
      offset = Number.isNaN(size) ? start : start + size + 1;
    }
    if (!blobs.has(hash)) throw new Error('git does not have its content');
    return blobs.get(hash)!;
  };
  return (hash, path) => {
    if (ABSENT.test(hash)) return null;
    if (LIKELY_READ.test(path)) wanted.add(hash);
    return () => read(hash);
  };
}

/** The index. Ignored files still show, as a vendored CCPE root must, but an ignored record is in no commit. */
class Index extends Overlay {
  readonly ignored = new Set<string>();

  private isHidden(path: string): boolean {
    return (
      roleOfFile(basename(path)) !== undefined &&
      this.ignored.size > 0 &&
      [...upwardFrom(path)].some((each) => this.ignored.has(each))
    );
  }

  override kind(path: string): PathKind {
    return this.isHidden(path) ? 'missing' : super.kind(path);
  }

  override list(folder: string): FolderEntry[] {
    const entries = super.list(folder);
    return this.ignored.size === 0
      ? entries
      : entries.filter(({ name }) => !this.isHidden(child(folder, name)));
  }
}

export const repositoryAbove = (source: FileSource, start: string): string | undefined =>
  [...upwardFrom(start)].find((folder) => source.kind(child(folder, '.git')) !== 'missing');

export function repositoryRoot(cwd: string): string {
  if (disk.kind(cwd) !== 'folder') throw new UsageError(`${cwd} is not a folder.`);
  const real = disk.realPath(cwd);
  // Asking git costs a process, which only an unusual set-up needs.
  const top =
    (process.env.GIT_DIR ?? process.env.GIT_WORK_TREE) ? undefined : repositoryAbove(disk, real);
  return top ?? resolve(real, git(cwd, ['rev-parse', '--show-cdup']).toString().trim() || '.');
}

interface StatusEntry {
  path: string;
  kind: 'tracked' | 'untracked' | 'ignored';
  /** git's letter for the change, where there is one. */
  inIndex?: string;
  onDisk?: string;
  /** Unset where that side is a link or a submodule. */
  headHash?: string;
  indexHash?: string;
}

function statusOf(top: string, withIgnored: boolean): StatusEntry[] {
  const status = [
    'status',
    '--porcelain=v2',
    '-z',
    '--untracked-files=all',
    '--no-renames',
    '--ignore-submodules=all',
  ];
  return fields(git(top, withIgnored ? [...status, '--ignored=matching'] : status)).map(
    (entry): StatusEntry => {
      const words = entry.split(' ');
      const [type, letters, , headMode, indexMode, , headHash, indexHash, oursHash] = words;
      const name = words.slice({ 1: 8, u: 10 }[type!] ?? 1).join(' ');
      const path = child(top, name.replace(/\/$/, ''));
      // A nested repository is listed as a folder.
      if (type === '!' || type === '?')
        return { path, kind: type === '!' || name.endsWith('/') ? 'ignored' : 'untracked' };
      if (type === 'u') return { path, kind: 'tracked', inIndex: 'U', headHash: oursHash };
      const [inIndex, onDisk] = [...letters!].map((letter) =>
        letter === '.' ? undefined : letter,
      );
      return {
        path,
        kind: 'tracked',
        inIndex,
        onDisk,
        headHash: NOT_A_FILE.test(headMode!) ? undefined : headHash,
        indexHash: NOT_A_FILE.test(indexMode!) ? undefined : indexHash,
      };
    },
  );
}

/** What has changed in the repository around a folder, and the tree as it was before and is after. */
export function changeIn(cwd: string, { staged, since }: Comparison): Change {
  const top = repositoryRoot(cwd);
  const base = since === undefined ? undefined : mergeBase(top, since);
  const blob = blobReader(top);
  const index = new Index(disk);
  const earlier = new Map<string, Replacement>();

  for (const { path, kind, inIndex, onDisk, headHash, indexHash } of statusOf(
    top,
    staged === true,
  )) {
    if (kind === 'ignored') index.ignored.add(path);
    else if (kind === 'untracked') {
      // `git rm --cached` leaves a file both deleted and untracked.
      if (staged) index.set(path, null);
      else if (!earlier.has(path)) earlier.set(path, null);
    } else {
      if (staged && onDisk && indexHash)
        index.set(path, onDisk === 'A' ? null : blob(indexHash, path));
      if ((!staged || inIndex) && headHash) earlier.set(path, blob(headHash, path));
    }
  }
  const committed =
    base === undefined
      ? []
      : fields(git(top, ['diff-tree', '-r', '-z', '--no-renames', base, 'HEAD']));
  for (let at = 0; at < committed.length; at += 2) {
    const [mode, , hash] = committed[at]!.slice(1).split(' ');
    const path = child(top, committed[at + 1]!);
    if (!NOT_A_FILE.test(mode!)) earlier.set(path, blob(hash!, path));
  }
  // git does not compare files marked assume-unchanged or left out of a sparse checkout, so the disk may differ.
  const flagged =
    staged && earlier.size > 0 ? git(top, ['ls-files', '-z', '-v', '-s']).toString() : '';
  for (const [, hash, name] of flagged.matchAll(/(?:^|\0)[Sa-z] 100\d+ (\w+) \d\t([^\0]+)/g))
    index.set(child(top, name!), blob(hash!, name!));

  const after = staged ? index : disk;
  return { files: [...earlier.keys()], after, before: new Overlay(after, earlier) };
}
