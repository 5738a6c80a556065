import {
  below,
  child,
  foldCase,
  hasDrive,
  isAbsolute,
  isNetworkPath,
  isWithin,
  normalize,
  resolve,
  startsWithVariable,
} from '../common/paths.js';
import type { Config } from '../model/config.js';
import type { Location, Project, Registry } from '../model/project.js';
import type { Environment } from './environment.js';
import type { FolderEntry, PathKind } from './source.js';

const HOME = /^(?:~|%USERPROFILE%|\$HOME|\$\{HOME\}|\$env:USERPROFILE)(?=\/|$)/i;
const CCPE_FOLDERS = /^(?:agents|skills|runtimes)\//i;

export const isAnchored = (path: string): boolean => isAbsolute(path) || startsWithVariable(path);

/** Finds on this machine the paths that a project's records name. */
export class Locator {
  readonly ccpeRoot?: Project['ccpeRoot'];
  /** The CCPE root as the registry writes it. */
  readonly declaredCcpeRoot?: string;
  /** The project is written on Windows, where letter case does not tell two paths apart. */
  readonly ignoresCase: boolean;
  /** Prefixes in records and the folders here that they stand for, longest first. */
  private readonly prefixes: [written: string, local: string | undefined][] = [];
  private readonly kinds = new Map<string, PathKind>();
  private readonly listings = new Map<string, FolderEntry[]>();

  constructor(
    private readonly environment: Environment,
    readonly root: string,
    registry: Registry | undefined,
    config: Config,
  ) {
    const declaredRoot = registry?.settings.get('project_root')?.value;
    const declared = registry?.settings.get('ccpe_system_root')?.value;
    this.ignoresCase =
      hasDrive(root) || [declaredRoot, declared].some((path) => path && /\\|^[A-Za-z]:/.test(path));
    for (const [prefix, folder] of Object.entries(config.pathMap ?? {}))
      this.map(prefix, resolve(config.folder, this.withHome(normalize(folder))));
    if (declaredRoot && isAnchored(normalize(declaredRoot))) this.map(declaredRoot, root);

    this.declaredCcpeRoot = declared && normalize(declared);
    const chosen =
      environment.ccpeRoot ??
      (config.ccpeRoot && resolve(config.folder, this.withHome(normalize(config.ccpeRoot))));
    const path = chosen ?? (this.declaredCcpeRoot && this.onThisMachine(this.declaredCcpeRoot));
    const written = chosen ? (environment.ccpeRoot ?? config.ccpeRoot) : declared;
    if (written === undefined) return;
    // An empty folder is a submodule that was never checked out.
    const isHere = path !== undefined && this.kind(path) === 'folder' && this.list(path).length > 0;
    this.ccpeRoot = {
      state: isHere ? 'found' : 'unreachable',
      path: isHere ? path : normalize(written),
      written,
    };
    if (declared) this.map(declared, isHere ? path : undefined);
  }

  /** The CCPE root, if it is on this machine. */
  get ccpeFolder(): string | undefined {
    return this.ccpeRoot?.state === 'found' ? this.ccpeRoot.path : undefined;
  }

  kind(path: string): PathKind {
    let kind = this.kinds.get(path);
    if (!kind) this.kinds.set(path, (kind = this.environment.source.kind(path)));
    return kind;
  }

  /** Looks for a path in the places that it may be relative to: `bases` first, then the project and the CCPE root. */
  locate(written: string, bases: readonly string[] = []): Location {
    const path = normalize(written);
    const anyCase = this.ignoresCase || written.includes('\\') || hasDrive(path);
    const mapped = this.mapped(path);
    if (mapped === null) return { state: 'unreachable', path };

    const ccpe = this.ccpeFolder;
    const isRelative = mapped === undefined && !isAnchored(path);
    const candidates = isRelative
      ? [...bases, this.root, ...(ccpe ? [ccpe] : [])].map((base) => resolve(base, path))
      : [mapped ?? this.onThisMachine(path)].filter((each) => each !== undefined);
    for (const candidate of candidates)
      if (this.kind(candidate) !== 'missing') return { state: 'found', path: candidate };
    for (const candidate of candidates) {
      const found =
        anyCase || /[^\0-\x7f]/.test(path) ? this.findLoosely(candidate, anyCase) : undefined;
      if (found) return { state: 'found', path: found };
    }

    const inProject = candidates[isRelative && !path.startsWith('../') ? bases.length : 0];
    const mayBeInCcpe = isRelative && !ccpe && CCPE_FOLDERS.test(path);
    const isOurs =
      inProject !== undefined && (mapped !== undefined || this.folderOf(inProject) !== undefined);
    return isOurs && !mayBeInCcpe
      ? { state: 'missing', path: inProject }
      : { state: 'unreachable', path };
  }

  /** The path here for one under a mapped prefix; null if that prefix stands for a folder that is not here. */
  mapped(path: string): string | null | undefined {
    for (const [prefix, local] of this.prefixes) {
      const rest =
        below(prefix, path) ??
        (this.ignoresCase ? below(prefix.toLowerCase(), path.toLowerCase()) : undefined);
      if (rest !== undefined)
        return local === undefined
          ? null
          : rest
            ? child(local, path.slice(path.length - rest.length))
            : local;
    }
    return undefined;
  }

  private map(prefix: string, local: string | undefined): void {
    const written = normalize(prefix);
    // The config's own mapping comes first, and stays.
    if (written !== '.' && !this.prefixes.some(([each]) => each === written))
      this.prefixes.push([written, local]);
    this.prefixes.sort(([one], [other]) => other.length - one.length);
  }

  private withHome(path: string): string {
    const { home } = this.environment;
    return home && HOME.test(path) ? path.replace(HOME, () => home) : path;
  }

  /** The project or the CCPE root, whichever a path here lies in. */
  private folderOf(path: string): string | undefined {
    return [this.ccpeFolder, this.root].find(
      (folder) => folder !== undefined && isWithin(folder, path),
    );
  }

  /** What a path means here, if it can mean anything. A record never leads to a network path of its own. */
  private onThisMachine(written: string): string | undefined {
    const mapped = this.mapped(written);
    if (mapped !== undefined) return mapped ?? undefined;
    const path = this.withHome(written);
    if (!isAnchored(path)) return resolve(this.root, path);
    if (isNetworkPath(path)) return this.folderOf(path) && path;
    return isAbsolute(path) && hasDrive(path) === hasDrive(this.root) ? path : undefined;
  }

  /** Finds a path whose Unicode composition, or letter case, differs from that on the disk. */
  private findLoosely(path: string, anyCase: boolean): string | undefined {
    const comparable = anyCase ? foldCase : (name: string): string => name.normalize('NFC');
    let found = this.folderOf(path);
    for (const part of found === undefined ? [] : below(found, path)!.split('/')) {
      if (found === undefined || this.kind(found) !== 'folder') return undefined;
      const names = this.list(found).map(({ name }) => name);
      const name: string | undefined = names.includes(part)
        ? part
        : names.sort().find((each) => comparable(each) === comparable(part));
      found = name && child(found, name);
    }
    return found && this.kind(found) !== 'missing' ? found : undefined;
  }

  private list(folder: string): FolderEntry[] {
    let entries = this.listings.get(folder);
    try {
      if (!entries) this.listings.set(folder, (entries = this.environment.source.list(folder)));
    } catch {
      return [];
    }
    return entries;
  }
}
