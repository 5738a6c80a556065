import {
  basename,
  below,
  endsWithPath,
  foldCase,
  hasDrive,
  isWithin,
  normalize,
  resolve,
} from '../common/paths.js';
import { type Locator, isAnchored } from './locator.js';

/** The identity of an artifact that the registry does not list starts with this. */
export const UNREGISTERED = 'unregistered:';

const FROM_CCPE_FOLDER = /(?:^|\/)((?:agents|skills|runtimes)\/.*)$/i;
/** A writer may replace the start of a path with a variable or an ellipsis. */
const LEADING_VARIABLE = /^(?:…|\.\.\.|[%$<{][^/]*)\/?/;

/** Returns the part of a path that starts at `agents/`, `skills/` or `runtimes/`. */
export const fromCcpeFolder = (path: string): string | undefined =>
  FROM_CCPE_FOLDER.exec(path)?.[1];

/** This is a path without the CCPE root or project that it lies in. */
interface Reduced {
  key: string;
  /** The path lies in neither, so `key` still starts with folders that are not known. */
  foreign?: boolean;
}

/** Returns the part of a registered key that a foreign path must end with. */
const tailOf = (key: string): string => (isAnchored(key) ? (fromCcpeFolder(key) ?? key) : key);

const isOutsideProject = (path: string): boolean => isAnchored(path) || path.startsWith('../');

/** This tells whether two paths name the same artifact, even where neither can be read. */
export class ArtifactNames {
  private readonly identities = new Map<string, string>();
  private readonly keys: string[];

  constructor(
    private readonly locator: Locator,
    registeredPaths: readonly string[],
  ) {
    this.keys = registeredPaths
      .map((path) => this.reduce(path).key)
      .sort((one, other) => other.length - one.length);
  }

  /** Tells whether a path names a registered artifact. Any tail of the artifact's path will do. */
  namesArtifact(written: string, identity: string, run?: string): boolean {
    if (this.identityOf(written, run) === identity) return true;
    const fold = this.foldFor(written);
    return endsWithPath(fold(identity), fold(normalize(written)).replace(LEADING_VARIABLE, ''));
  }

  /** Returns a text that is the same for any two paths that agree below the CCPE root. */
  identityOf(written: string, run?: string): string {
    const dependsOnRun = written.startsWith('.');
    if (dependsOnRun) return this.findIdentity(written, run);
    const known = this.identities.get(written);
    if (known !== undefined) return known;
    const identity = this.findIdentity(written, run);
    this.identities.set(written, identity);
    return identity;
  }

  /** Takes the CCPE root or the project's root off the start of a path. */
  reduce(written: string, run?: string): Reduced {
    const { root, ccpeFolder, declaredCcpeRoot } = this.locator;
    let path = normalize(written);
    if (run && this.isRelativeToRun(path, run)) path = resolve(run, path);
    const mapped = this.locator.mapped(path);
    const inProject = isAnchored(path) ? (below(root, mapped ?? path) ?? path) : path;

    const key =
      (declaredCcpeRoot && below(declaredCcpeRoot, path)) ||
      (ccpeFolder && below(ccpeFolder, mapped ?? resolve(root, path))) ||
      (declaredCcpeRoot && below(declaredCcpeRoot, inProject));
    if (key) return { key };
    const inOtherCheckout = this.belowOtherCheckout(inProject);
    if (inOtherCheckout !== undefined) return { key: inOtherCheckout };
    return { key: inProject, foreign: isOutsideProject(inProject) };
  }

  private findIdentity(written: string, run?: string): string {
    const { key, foreign } = this.reduce(written, run);
    const fold = this.foldFor(written);
    const isNamed = (registered: string): boolean =>
      foreign ? endsWithPath(fold(key), fold(tailOf(registered))) : fold(key) === fold(registered);
    return (
      this.keys.find(isNamed) ?? UNREGISTERED + foldCase((foreign && fromCcpeFolder(key)) || key)
    );
  }

  /** Returns a function that makes paths comparable. Windows paths compare without case. */
  private foldFor(written: string): (path: string) => string {
    const anyCase = this.locator.ignoresCase || written.includes('\\') || hasDrive(written);
    return anyCase ? foldCase : (path) => path.normalize('NFC');
  }

  /** Tells whether a path that starts with `../` starts from the run and not from the project. */
  private isRelativeToRun(path: string, run: string): boolean {
    if (!path.startsWith('../')) return false;
    const { root, declaredCcpeRoot } = this.locator;
    const fromRun = resolve(run, path);
    if (this.locator.kind(fromRun) !== 'missing') return true;
    return (
      isWithin(root, fromRun) &&
      this.locator.kind(resolve(root, path)) === 'missing' &&
      (declaredCcpeRoot === undefined || below(declaredCcpeRoot, path) === undefined) &&
      path.startsWith('../../')
    );
  }

  /** Returns what follows the CCPE root's name in a path, since other checkouts keep that name. */
  private belowOtherCheckout(path: string): string | undefined {
    for (const folder of [this.locator.declaredCcpeRoot, this.locator.ccpeFolder]) {
      if (folder === undefined) continue;
      const marker = `/${basename(folder).toLowerCase()}/`;
      const at = `/${path.toLowerCase()}`.lastIndexOf(marker);
      if (at >= 0 && !this.isCopyInProject(path)) return path.slice(at + marker.length - 1);
    }
    return undefined;
  }

  /** A file in the project is only a copy when the real CCPE root is on this machine too. */
  private isCopyInProject(path: string): boolean {
    const { root, ccpeFolder } = this.locator;
    return (
      !isOutsideProject(path) &&
      this.locator.kind(resolve(root, path)) === 'file' &&
      ccpeFolder !== undefined
    );
  }
}
