import { UsageError } from '../common/errors.js';
import { basename, child, dirname, isAbsolute, relative, resolve } from '../common/paths.js';
import { didYouMean } from '../messages/nearest.js';
import type { ShowPath } from '../model/place.js';
import { expandGlob } from './globs.js';
import type { FileSource } from './source.js';

const GLOB_MARK = /[*?[{]/;

/** Makes a caller's path absolute. One that exists is literal, even with a backslash in a name. */
export function pathFrom(source: FileSource, cwd: string, path: string): string {
  const literal = isAbsolute(path) ? path : child(cwd, path);
  const mayBeLiteral = path.includes('\\') && process.platform !== 'win32';
  if (mayBeLiteral && source.kind(literal) !== 'missing') return literal.replace(/\/+$/, '');
  return resolve(cwd, path);
}

/** This translates between the paths that a caller gives or is shown and the absolute ones. */
export class CallerPaths {
  constructor(
    private readonly source: FileSource,
    private readonly cwd: string,
  ) {}

  readonly show: ShowPath = (path) => relative(this.cwd, path);

  readonly absolute = (path: string): string => pathFrom(this.source, this.cwd, path);

  /** Returns the absolute form of a path that must exist. */
  existing(path: string): string {
    const absolute = this.absolute(path);
    if (path !== '' && this.source.kind(absolute) !== 'missing') return absolute;
    const folder = dirname(absolute);
    const siblings = this.source.kind(folder) === 'folder' ? this.source.list(folder) : [];
    const hint = didYouMean(
      basename(absolute),
      siblings.map(({ name }) => name),
    );
    throw new UsageError(`${path || '""'} does not exist.${hint}`);
  }

  /** Returns the files and folders that a path or glob stands for. */
  targetsOf(path: string): string[] {
    const isGlob = GLOB_MARK.test(path) && this.source.kind(this.absolute(path)) === 'missing';
    if (!isGlob) return [this.existing(path)];
    const matches = expandGlob(this.source, this.cwd, path.replaceAll('\\', '/'));
    if (matches.length === 0) throw new UsageError(`Nothing matches ${path}.`);
    return matches;
  }
}
