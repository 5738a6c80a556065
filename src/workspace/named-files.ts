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
import type { Location } from '../model/project.js';
import type { NamedFile } from '../model/run.js';
import type { WrittenPath } from '../model/statement.js';
import { isResultName, roleOfFile } from '../queries/file-names.js';
import type { Discovery, RunFolder } from './discovery.js';
import { expandGlob } from './globs.js';
import type { LoadedProject } from './load-project.js';
import { isAnchored } from './locator.js';
import type { FileSource } from './source.js';

const namesResult = (path: string): boolean => isResultName(basename(path));

/** Looks up the files that one run names. */
export class NamedFiles {
  constructor(
    private readonly source: FileSource,
    private readonly loaded: LoadedProject,
    private readonly discovery: Discovery,
    private readonly folder: RunFolder,
    /** A synthesis that names a folder above the runs takes them all; a participant only works in it. */
    private readonly takesEveryRunBelow: boolean,
  ) {}

  /** What a written path stands for: one file, or several if it is a glob or a folder of runs. */
  expand(written: WrittenPath): NamedFile[] {
    const named = this.find(written);
    if (named.state === 'found') return this.runsIn(named) ?? [named];
    const pattern = normalize(written.text);
    if (!/[*?]/.test(pattern) || named.state === 'unreachable') return [named];

    // Only a glob that may reach into runs is worth expanding; for any other it is enough that its folder is there.
    const folder = this.locate(dirname(`${pattern.split(/[*?]/)[0]!}x`));
    if (folder.state !== 'found') return [named];
    const runRoot = this.loaded.project.runRoot?.path;
    const mayReachRuns =
      namesResult(pattern) ||
      (runRoot !== undefined && isWithin(runRoot, folder.path)) ||
      this.takesAllUnder(folder.path);
    if (!mayReachRuns) return [{ ...named, ...folder }];
    const rest = pattern.slice(pattern.lastIndexOf('/', pattern.search(/[*?]/)) + 1);
    const matches = expandGlob(this.source, folder.path, rest).filter(
      (path) => !isWithin(this.folder.path, path),
    );
    return matches.length === 0
      ? [named]
      : matches.map((path) => this.named(written, { state: 'found', path }));
  }

  find(written: WrittenPath): NamedFile {
    let location = this.locate(written.text);
    for (const reading of written.otherwise) {
      const other = location.state === 'found' ? location : this.locate(reading);
      if (other.state === 'found') location = other;
    }
    return this.named(written, location);
  }

  /** The other run that a return path points into, if it does. */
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
    return this.discovery.runs.has(path) ||
      (namesResult(written.text.replaceAll('\\', '/')) && this.discovery.isRunPosition(path))
      ? path
      : undefined;
  }

  private named(written: WrittenPath, { state, path }: Location): NamedFile {
    const isRun =
      this.discovery.runs.has(path) ||
      (state === 'missing' && this.discovery.isRunPosition(path) && !written.certain);
    // A file in the run's own folder was given to it, unless it is the run's own output.
    const isOwn = dirname(path) === this.folder.path && roleOfFile(basename(path)) !== 'output';
    return { state, path, written, isResult: isRun || (namesResult(path) && !isOwn) };
  }

  private takesAllUnder(folder: string): boolean {
    const runRoot = this.loaded.project.runRoot?.path;
    return this.takesEveryRunBelow && runRoot !== undefined && isWithin(folder, runRoot);
  }

  /** The runs in a folder that is named as a whole. */
  private runsIn({ path, written }: NamedFile): NamedFile[] | undefined {
    const runRoot = this.loaded.project.runRoot?.path;
    const holdsRuns = dirname(path) === runRoot || this.takesAllUnder(path);
    if (!holdsRuns || this.discovery.runs.has(path) || this.loaded.locator.kind(path) !== 'folder')
      return undefined;
    const runs = this.discovery.runsUnder(path).filter((run) => run !== this.folder.path);
    return runs.length === 0
      ? undefined
      : runs.map((run) => this.named(written, { state: 'found', path: run }));
  }

  /** `critic/r9` names a run of that participant, whether or not it is there. */
  private namesRunPosition(path: string): boolean {
    const [participant = '', run, ...rest] = path.split('/');
    return (
      run !== undefined && this.loaded.glossary.isRegistered(participant) && rest.every(namesResult)
    );
  }

  private locate(text: string): Location {
    const { locator, project } = this.loaded;
    const path = normalize(text);
    const first = path.split('/', 1)[0]!.toLowerCase();
    const mayBeInRun =
      first[0] === '.' ||
      (first === path.toLowerCase() && namesResult(path)) ||
      this.folder.entries.some(({ name }) => name.toLowerCase() === first);
    let location = locator.locate(text, mayBeInRun ? [this.folder.path] : []);

    const runRoot = project.runRoot?.path;
    if (location.state !== 'found' && runRoot && path.includes('/')) {
      // A run is often named from the run root, or by its path in another checkout of this project.
      const marker = `/${relative(project.root, runRoot)}/`;
      const at = foldCase(path).lastIndexOf(foldCase(marker));
      const fromRunRoot = isAnchored(path)
        ? at < 0
          ? undefined
          : path.slice(at + marker.length)
        : path.startsWith('.')
          ? undefined
          : path;
      const other =
        fromRunRoot === undefined ? undefined : locator.locate(resolve(runRoot, fromRunRoot));
      if (
        other &&
        (other.state === 'found' ||
          this.namesRunPosition(path) ||
          (location.state === 'unreachable' && isAnchored(path)))
      )
        location = other;
    }
    for (const [link, real] of this.discovery.aliases) {
      const rest = below(link, location.path);
      if (rest !== undefined)
        return { state: location.state, path: rest ? child(real, rest) : real };
    }
    return location.state === 'found'
      ? { state: 'found', path: this.discovery.respelled(location.path) }
      : location;
  }
}
