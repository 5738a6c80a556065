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
const WINDOWS_PATH = /\\|^[A-Za-z]:/;
const NON_ASCII = /[^\0-\x7f]/;

/** Tells whether a path starts from a root or a variable, and so is relative to no folder here. */
export const isAnchored = (path: string): boolean => isAbsolute(path) || startsWithVariable(path);

/** This finds on this machine the paths that a project's records name. */
export class Locator {
  readonly ccpeRoot?: Project['ccpeRoot'];
  /** This is the CCPE root as the registry writes it. */
  readonly declaredCcpeRoot?: string;
  /** The project is written on Windows, where letter case does not tell two paths apart. */
  readonly ignoresCase: boolean;
  /** Each pair maps a prefix in records to its folder here, if any. The longest comes first. */
  private readonly prefixes: [written: string, local: string | undefined][] = [];
  private readonly kinds = new Map<string, PathKind>();
  private readonly listings = new Map<string, FolderEntry[]>();

  constructor(
    private readonly environment: Environment,
    readonly root: string,
    registry: Registry | undefined,
    config: Config,
  ) {
    const projectRoot = registry?.settings.get('project_root')?.value;
    const ccpeRoot = registry?.settings.get('ccpe_system_root')?.value;
    this.ignoresCase =
      hasDrive(root) || [projectRoot, ccpeRoot].some((path) => path && WINDOWS_PATH.test(path));
    for (const [prefix, folder] of Object.entries(config.pathMap ?? {}))
      this.map(prefix, this.fromConfig(config, folder));
    if (projectRoot && isAnchored(normalize(projectRoot))) this.map(projectRoot, root);

    this.declaredCcpeRoot = ccpeRoot && normalize(ccpeRoot);
    this.ccpeRoot = this.findCcpeRoot(config, ccpeRoot);
    if (ccpeRoot) this.map(ccpeRoot, this.ccpeFolder);
  }

  /** This is where the CCPE root is on this machine, if it is here. */
  get ccpeFolder(): string | undefined {
    return this.ccpeRoot?.state === 'found' ? this.ccpeRoot.path : undefined;
  }

  kind(path: string): PathKind {
    const known = this.kinds.get(path);
    if (known) return known;
    const { source } = this.environment;
    const kind = source.kind(path);
    this.kinds.set(path, kind);
    return kind;
  }

  /** Looks for a path. A relative one is tried in `bases`, the project and then the CCPE root. */
  locate(written: string, bases: readonly string[] = []): Location {
    const path = normalize(written);
    const mapped = this.mapped(path);
    if (mapped === null) return { state: 'unreachable', path };

    const ccpe = this.ccpeFolder;
    const isRelative = mapped === undefined && !isAnchored(path);
    const candidates = isRelative
      ? [...bases, this.root, ...(ccpe ? [ccpe] : [])].map((base) => resolve(base, path))
      : [mapped ?? this.onThisMachine(path)].filter((each) => each !== undefined);
    const anyCase = this.ignoresCase || written.includes('\\') || hasDrive(path);
    const found = this.firstFound(candidates, path, anyCase);
    if (found !== undefined) return { state: 'found', path: found };

    // The path is missing only if it belongs in a folder that is here. Otherwise nobody can tell.
    const expected = candidates[isRelative && !path.startsWith('../') ? bases.length : 0];
    const mayBeInAbsentCcpeRoot = isRelative && !ccpe && CCPE_FOLDERS.test(path);
    if (expected === undefined || mayBeInAbsentCcpeRoot) return { state: 'unreachable', path };
    const belongsHere = mapped !== undefined || this.folderOf(expected) !== undefined;
    return belongsHere ? { state: 'missing', path: expected } : { state: 'unreachable', path };
  }

  /**
   * Translates a path that starts with a mapped prefix. It returns null if the prefix stands for a
   * folder that is not on this machine, and undefined if no prefix fits.
   */
  mapped(path: string): string | null | undefined {
    for (const [prefix, local] of this.prefixes) {
      const rest =
        below(prefix, path) ??
        (this.ignoresCase ? below(prefix.toLowerCase(), path.toLowerCase()) : undefined);
      if (rest === undefined) continue;
      if (local === undefined) return null;
      // `rest` may have lost its letter case, so it is cut from the path again.
      return rest ? child(local, path.slice(path.length - rest.length)) : local;
    }
    return undefined;
  }

  /** The caller's choice of a CCPE root comes first, then the config's and then the registry's. */
  private findCcpeRoot(config: Config, declared: string | undefined): Project['ccpeRoot'] {
    const { ccpeRoot } = this.environment;
    if (ccpeRoot !== undefined) return this.ccpeRootAt(ccpeRoot, ccpeRoot);
    if (config.ccpeRoot)
      return this.ccpeRootAt(this.fromConfig(config, config.ccpeRoot), config.ccpeRoot);
    if (declared === undefined) return undefined;
    // An empty value names no folder, whether it is in the config or in the registry.
    if (config.ccpeRoot === '' || declared === '') return this.ccpeRootAt(undefined, declared);
    return this.ccpeRootAt(this.onThisMachine(normalize(declared)), declared);
  }

  private ccpeRootAt(path: string | undefined, written: string): Project['ccpeRoot'] {
    // An empty folder is a submodule that was never checked out.
    const isHere = path !== undefined && this.kind(path) === 'folder' && this.list(path).length > 0;
    return isHere
      ? { state: 'found', path, written }
      : { state: 'unreachable', path: normalize(written), written };
  }

  private fromConfig({ folder }: Config, written: string): string {
    return resolve(folder, this.withHome(normalize(written)));
  }

  /** Returns the first candidate that exists. Other spellings are tried only if none does. */
  private firstFound(candidates: string[], path: string, anyCase: boolean): string | undefined {
    for (const candidate of candidates) if (this.kind(candidate) !== 'missing') return candidate;
    if (!anyCase && !NON_ASCII.test(path)) return undefined;
    for (const candidate of candidates) {
      const found = this.findLoosely(candidate, anyCase);
      if (found) return found;
    }
    return undefined;
  }

  private map(prefix: string, local: string | undefined): void {
    const written = normalize(prefix);
    // The config's mappings are added first, and a later one never replaces them.
    if (written !== '.' && !this.prefixes.some(([each]) => each === written))
      this.prefixes.push([written, local]);
    this.prefixes.sort(([one], [other]) => other.length - one.length);
  }

  private withHome(path: string): string {
    const { home } = this.environment;
    return home && HOME.test(path) ? path.replace(HOME, () => home) : path;
  }

  /** Returns the CCPE root or the project's root, whichever holds a path. */
  private folderOf(path: string): string | undefined {
    return [this.ccpeFolder, this.root].find(
      (folder) => folder !== undefined && isWithin(folder, path),
    );
  }

  /**
   * Returns what a path means on this machine, if anything. A network path counts only inside the
   * project or the CCPE root, so that a record cannot make ccpelint contact another host.
   */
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
    const start = this.folderOf(path);
    const rest = start && below(start, path);
    if (start === undefined || rest === undefined) return undefined;
    let found = start;
    for (const part of rest.split('/')) {
      if (this.kind(found) !== 'folder') return undefined;
      const names = this.list(found).map(({ name }) => name);
      const name = names.includes(part)
        ? part
        : names.sort().find((each) => comparable(each) === comparable(part));
      if (!name) return undefined;
      found = child(found, name);
    }
    return this.kind(found) === 'missing' ? undefined : found;
  }

  private list(folder: string): FolderEntry[] {
    const known = this.listings.get(folder);
    if (known) return known;
    const { source } = this.environment;
    try {
      const entries = source.list(folder);
      this.listings.set(folder, entries);
      return entries;
    } catch {
      return [];
    }
  }
}
