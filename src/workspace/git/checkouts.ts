// These functions tell from the files alone, without running git, where a checkout is.
import {
  basename,
  child,
  dirname,
  endsWithPath,
  foldCase,
  normalize,
  relative,
  resolve,
  upwardFrom,
} from '../../common/paths.js';
import { readTextIfAny } from '../read-text.js';
import type { FileSource, FolderEntry } from '../source.js';

/** In a worktree, `.git` is a file that names its own folder in the repository's `worktrees`. */
const GIT_FOLDER_LINE = /^gitdir: *(.+)/;

/** Codex's sandbox may leave an empty `.git` folder behind, which git itself passes over. */
function isTopOfCheckout(source: FileSource, folder: string): boolean {
  const git = child(folder, '.git');
  const kind = source.kind(git);
  return kind === 'folder' ? source.kind(child(git, 'HEAD')) !== 'missing' : kind !== 'missing';
}

export const repositoryAbove = (source: FileSource, start: string): string | undefined =>
  [...upwardFrom(start)].find((folder) => isTopOfCheckout(source, folder));

function namedGitFolder(source: FileSource, top: string): string | undefined {
  const named = GIT_FOLDER_LINE.exec(readTextIfAny(source, child(top, '.git')) ?? '')?.[1];
  return named && resolve(top, normalize(named.trim()));
}

const isWorktreeFolder = (gitFolder: string): boolean =>
  basename(dirname(gitFolder)) === 'worktrees';

/** Tells whether a folder is a worktree of the repository that it lies in, as agents make them. */
export function isOtherCheckout(
  source: FileSource,
  folder: string,
  entries: FolderEntry[],
): boolean {
  if (!entries.some(({ name, kind }) => name === '.git' && kind === 'file')) return false;
  const own = namedGitFolder(source, folder);
  const top = own && isWorktreeFolder(own) && repositoryAbove(source, dirname(folder));
  if (!own || !top) return false;
  const outer = namedGitFolder(source, top) ?? child(top, '.git');
  const worktrees = isWorktreeFolder(outer) ? dirname(outer) : child(outer, 'worktrees');
  // The repository must name the folder in return, so that a planted `.git` file hides no run.
  // A project that was moved or mounted keeps its old path there, so only the end is compared.
  const named = readTextIfAny(source, resolve(worktrees, `${basename(own)}/gitdir`)) ?? '';
  return endsWithPath(foldCase(normalize(named.trim())), foldCase(`${relative(top, folder)}/.git`));
}
