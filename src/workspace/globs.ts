import fastGlob from 'fast-glob';
import picomatch from 'picomatch';
import { resolve } from '../common/paths.js';
import { TEMPORARY_PREFIX } from '../model/vocabulary.js';
import { fromNative } from './disk.js';
import type { FileSource, PathKind } from './source.js';

const OUTER_SLASHES = /^\.\/|\/$/g;

const statsOf = (kind: PathKind | 'link', name = ''): object => ({
  name,
  isFile: () => kind === 'file',
  isDirectory: () => kind === 'folder',
  isSymbolicLink: () => kind === 'link',
  isBlockDevice: () => false,
  isCharacterDevice: () => false,
  isFIFO: () => false,
  isSocket: () => false,
});

/** Returns the files and folders that a glob matches, in any source. */
export function expandGlob(source: FileSource, folder: string, pattern: string): string[] {
  const stat = (path: string): object => {
    const kind = source.kind(fromNative(path));
    if (kind === 'missing')
      throw Object.assign(new Error(`${path} is not there`), { code: 'ENOENT' });
    return statsOf(kind);
  };
  const readdirSync = (path: string): object[] =>
    source.list(fromNative(path)).map(({ kind, name }) => statsOf(kind, name));
  const matches = fastGlob.sync(pattern, {
    cwd: folder,
    fs: { readdirSync, statSync: stat, lstatSync: stat } as unknown as fastGlob.FileSystemAdapter,
    onlyFiles: false,
    dot: true,
    caseSensitiveMatch: false,
    followSymbolicLinks: false,
    suppressErrors: true,
    ignore: ['**/.git/**', '**/node_modules/**', `**/${TEMPORARY_PREFIX}*/**`],
  });
  return matches.map((match) => resolve(folder, match)).sort();
}

/** Returns a test of whether a relative path, or a folder above it, matches any glob. */
export function globMatcher(globs: readonly string[]): (path: string) => boolean {
  const patterns = globs
    .map((glob) => glob.replaceAll('\\', '/').replace(OUTER_SLASHES, ''))
    .filter(Boolean);
  const isMatch = picomatch(
    patterns.flatMap((pattern) => [pattern, `${pattern}/**`]),
    { dot: true },
  );
  return (path) => isMatch(path) || patterns.some((pattern) => path.startsWith(`${pattern}/`));
}
