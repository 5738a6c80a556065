import { UsageError } from '../common/errors.js';
import { basename, child, resolve, upwardFrom } from '../common/paths.js';
import { roleOfFile } from '../queries/file-names.js';
import { disk } from './disk.js';
import { Blobs } from './git-blobs.js';
import {
  type FileVersion,
  type StatusEntry,
  filesChangedSince,
  gitLine,
  mergeBase,
  statusOf,
  uncomparedFiles,
} from './git-commands.js';
import { Overlay, type Replacement } from './overlay.js';
import type { FileSource, FolderEntry, PathKind } from './source.js';

export interface Comparison {
  /** Judge the index rather than the working tree. */
  staged?: boolean;
  /** Compare with the merge base of this ref rather than with HEAD. */
  since?: string;
}

export interface Change {
  /** These absolute paths differ between `before` and `after`. */
  files: string[];
  after: FileSource;
  before: FileSource;
}

/**
 * This shows the files as git's index has them. An ignored record is hidden, since it is in no
 * commit. Other ignored files still show, because a vendored CCPE root may be among them.
 */
class Index extends Overlay {
  private readonly ignored = new Set<string>();

  ignore(path: string): void {
    this.ignored.add(path);
  }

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
  const isUnusual = Boolean(process.env.GIT_DIR ?? process.env.GIT_WORK_TREE);
  const top = isUnusual ? undefined : repositoryAbove(disk, real);
  return top ?? resolve(real, gitLine(cwd, ['rev-parse', '--show-cdup']) || '.');
}

/** Returns each changed file as HEAD has it. With `staged`, only changes in the index count. */
function versionsAtHead(
  status: StatusEntry[],
  staged: boolean,
  blobs: Blobs,
): Map<string, Replacement> {
  const versions = new Map<string, Replacement>();
  for (const { path, kind, inIndex, headHash } of status) {
    if (headHash && (!staged || inIndex)) versions.set(path, blobs.replacementFor(path, headHash));
    // `git rm --cached` leaves a file both deleted and untracked, and HEAD still has that file.
    else if (kind === 'untracked' && !staged && !versions.has(path)) versions.set(path, null);
  }
  return versions;
}

function indexOf(status: StatusEntry[], uncompared: FileVersion[], blobs: Blobs): Index {
  const index = new Index(disk);
  for (const { path, kind, onDisk, indexHash } of status) {
    if (kind === 'ignored') index.ignore(path);
    else if (kind === 'untracked') index.set(path, null);
    // The letter A marks a file that `git add --intent-to-add` named, which no commit would hold.
    else if (onDisk && indexHash)
      index.set(path, onDisk === 'A' ? null : blobs.replacementFor(path, indexHash));
  }
  for (const { path, hash } of uncompared) index.set(path, blobs.replacementFor(path, hash));
  return index;
}

/** Returns what has changed in the repository around a folder, with the tree before and after. */
export function changeIn(cwd: string, { staged = false, since }: Comparison): Change {
  const top = repositoryRoot(cwd);
  const base = since === undefined ? undefined : mergeBase(top, since);
  const status = statusOf(top, staged);
  const blobs = new Blobs(top);

  const earlier = versionsAtHead(status, staged, blobs);
  if (base !== undefined) {
    for (const { path, hash } of filesChangedSince(top, base))
      earlier.set(path, blobs.replacementFor(path, hash));
  }
  const uncompared = staged && earlier.size > 0 ? uncomparedFiles(top) : [];
  const after = staged ? indexOf(status, uncompared, blobs) : disk;
  return { files: [...earlier.keys()], after, before: new Overlay(after, earlier) };
}
