import {
  basename,
  below,
  child,
  dirname,
  endsWithPath,
  foldCase,
  isWithin,
  normalize,
  relative,
  resolve,
} from '../common/paths.js';
import { WILDCARD } from '../common/patterns.js';
import type { Location } from '../model/project.js';
import type { NamedFile } from '../model/run.js';
import type { WrittenPath } from '../model/statement.js';
import { isResultName, roleOfFile } from '../queries/file-names.js';
import type { Discovery, RunFolder } from './discovery.js';
import { expandGlob } from './globs.js';
import type { LoadedProject } from './load-project.js';
import { isAnchored } from './locator.js';
import type { FileSource } from './source.js';

/** This is a path that a run's records name, and where the search for it ended. */
export interface Lookup extends Location {
  written: string;
}

const namesResult = (path: string): boolean => isResultName(basename(path));

/** Returns the part of a path that may lie below the run root, such as `ccpe/invocations`. */
function belowRunRoot(path: string, runRootInProject: string): string | undefined {
  if (!isAnchored(path)) return path.startsWith('.') ? undefined : path;
  const marker = `/${runRootInProject}/`;
  const at = foldCase(path).lastIndexOf(foldCase(marker));
  return at < 0 ? undefined : path.slice(at + marker.length);
}

/** This looks up the files that one run names. */
export class NamedFiles {
  private readonly runRoot?: string;

  constructor(
    private readonly source: FileSource,
    private readonly loaded: LoadedProject,
    private readonly discovery: Discovery,
    private readonly folder: RunFolder,
    /** Each path that is looked for is added here. */
    private readonly lookups: Lookup[],
    /** A synthesis that names a folder above the runs takes them all. A participant does not. */
    private readonly takesEveryRunBelow: boolean,
  ) {
    this.runRoot = loaded.project.runRoot?.path;
  }

  /** Returns the file that a path names, or several if it is a glob or a folder of runs. */
  expand(written: WrittenPath): NamedFile[] {
    const named = this.find(written);
    if (named.state === 'unreachable') return [named];
    // A digest is of one path, so it says nothing of the several that this one may stand for.
    const group = written.digests
      ? { ...named, written: { ...written, digests: undefined } }
      : named;
    return (named.state === 'found' ? this.runsIn(group) : this.matchesOf(group)) ?? [named];
  }

  /** Looks up a path, and tries its other readings if it is not found. */
  find(written: WrittenPath): NamedFile {
    const location = this.locate(written.text);
    if (location.state === 'found') return this.named(written, location);
    for (const reading of written.otherwise) {
      const other = this.locate(reading);
      if (other.state === 'found') return this.named(written, other);
    }
    return this.named(written, location);
  }

  /** Looks up a path that ccpelint wrote, which is never relative to the run. */
  findFromProject(written: WrittenPath): NamedFile {
    const location = this.asDiscovered(this.loaded.locator.locate(written.text));
    this.lookups.push({ ...location, written: written.text });
    return this.named(written, location);
  }

  /** Returns the other run that a return path points into, if it points into one. */
  otherRunAt(written: WrittenPath): string | undefined {
    const folder = dirname(normalize(written.text));
    if (
      folder === '.' ||
      endsWithPath(this.folder.path, folder) ||
      endsWithPath(foldCase(this.folder.path), foldCase(folder))
    )
      return undefined;
    const { state, path } = this.locate(folder);
    if (state === 'unreachable' || foldCase(path) === foldCase(this.folder.path)) return undefined;
    if (this.discovery.isRun(path)) return path;
    const isResult = namesResult(written.text.replaceAll('\\', '/'));
    return isResult && this.discovery.isRunPosition(path) ? path : undefined;
  }

  private named(written: WrittenPath, { state, path }: Location): NamedFile {
    const isRun =
      this.discovery.isRun(path) ||
      (state === 'missing' && this.discovery.isRunPosition(path) && !written.certain);
    // A file in the run's own folder is an ordinary input, unless it is the run's own output.
    const isOwn = dirname(path) === this.folder.path && roleOfFile(basename(path)) !== 'output';
    return { state, path, written, isResult: isRun || (namesResult(path) && !isOwn) };
  }

  private takesAllUnder(folder: string): boolean {
    return this.takesEveryRunBelow && this.runRoot !== undefined && isWithin(folder, this.runRoot);
  }

  /** Returns the other runs in a folder that is named as a whole, if it holds any. */
  private runsIn({ path, written }: NamedFile): NamedFile[] | undefined {
    const { locator } = this.loaded;
    const holdsRuns = dirname(path) === this.runRoot || this.takesAllUnder(path);
    if (!holdsRuns || this.discovery.isRun(path) || locator.kind(path) !== 'folder')
      return undefined;
    const runs = this.discovery.runsUnder(path).filter((run) => run !== this.folder.path);
    if (runs.length === 0) return undefined;
    return runs.map((run) => this.named(written, { state: 'found', path: run }));
  }

  /** Returns what a glob matches, or undefined if the path is no glob or matches nothing. */
  private matchesOf(named: NamedFile): NamedFile[] | undefined {
    const pattern = normalize(named.written.text);
    const wildcardAt = pattern.search(WILDCARD);
    if (wildcardAt < 0) return undefined;
    const folder = this.locate(dirname(pattern.slice(0, wildcardAt + 1)));
    if (folder.state !== 'found') return undefined;

    // A glob is expanded only if it may reach into runs. For any other, its folder is enough.
    const mayReachRuns =
      namesResult(pattern) ||
      (this.runRoot !== undefined && isWithin(this.runRoot, folder.path)) ||
      this.takesAllUnder(folder.path);
    if (!mayReachRuns) return [{ ...named, ...folder }];

    const rest = pattern.slice(pattern.lastIndexOf('/', wildcardAt) + 1);
    const matches = expandGlob(this.source, folder.path, rest)
      .filter((path) => !isWithin(this.folder.path, path))
      .map((path) => this.named(named.written, { state: 'found', path }));
    return matches.length > 0 ? matches : undefined;
  }

  /** `critic/r9` names a run of that participant, whether or not it is there. */
  private namesRunPosition(path: string): boolean {
    const { glossary } = this.loaded;
    const [participant = '', run, ...rest] = path.split('/');
    return run !== undefined && glossary.isRegistered(participant) && rest.every(namesResult);
  }

  private locate(text: string): Location {
    const { locator } = this.loaded;
    const path = normalize(text);
    const location = locator.locate(text, this.mayBeInRun(path) ? [this.folder.path] : []);
    const discovered = this.asDiscovered(this.fromRunRoot(path, location) ?? location);
    this.lookups.push({ ...discovered, written: text });
    return discovered;
  }

  private mayBeInRun(path: string): boolean {
    // `new` writes the project itself as `./`.
    if (path === '.') return false;
    const [firstPart = ''] = path.split('/', 1);
    const first = firstPart.toLowerCase();
    return (
      first.startsWith('.') ||
      (firstPart === path && namesResult(path)) ||
      this.folder.entries.some(({ name }) => name.toLowerCase() === first)
    );
  }

  /**
   * A run is often named from the run root, or by its path in another checkout of the project. This
   * returns that reading of a path where it is better than the `usual` one.
   */
  private fromRunRoot(path: string, usual: Location): Location | undefined {
    if (usual.state === 'found' || !this.runRoot || !path.includes('/')) return undefined;
    const { locator, project } = this.loaded;
    const rest = belowRunRoot(path, relative(project.root, this.runRoot));
    if (rest === undefined) return undefined;
    const location = locator.locate(resolve(this.runRoot, rest));
    const isBetter =
      location.state === 'found' ||
      this.namesRunPosition(path) ||
      (usual.state === 'unreachable' && isAnchored(path));
    return isBetter ? location : undefined;
  }

  /** Spells a location as the walk of the project did, without links and in its letter case. */
  private asDiscovered(location: Location): Location {
    const { state, path } = location;
    for (const [link, real] of this.discovery.aliases) {
      const rest = below(link, path);
      if (rest !== undefined) return { state, path: rest ? child(real, rest) : real };
    }
    return state === 'found' ? { state, path: this.discovery.respelled(path) } : location;
  }
}
