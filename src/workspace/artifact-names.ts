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

/** The part of a path from one of a CCPE root's own folders on. */
export const fromCcpeFolder = (path: string): string | undefined =>
  /(?:^|\/)((?:agents|skills|runtimes)\/.*)$/i.exec(path)?.[1];

/** What a writer puts for the part of a path that goes without saying. */
const LEADING_VARIABLE = /^(?:…|\.\.\.|[%$<{][^/]*)\/?/;

/** A path below the CCPE root or the project. It is `foreign` if what stands above that could not be told. */
interface Reduced {
  key: string;
  foreign?: boolean;
}

/** Tells whether two paths name the same artifact, even where neither can be read. */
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

  /** Whether a path names one registered artifact. Its name alone will do, or any tail of its path. */
  namesArtifact(written: string, identity: string, run?: string): boolean {
    if (this.identityOf(written, run) === identity) return true;
    const fold = this.foldFor(written);
    return endsWithPath(fold(identity), fold(normalize(written)).replace(LEADING_VARIABLE, ''));
  }

  /** The same for any two paths that agree below the CCPE root, whatever stands above it. */
  identityOf(written: string, run?: string): string {
    const dependsOnRun = written.startsWith('.');
    let identity = dependsOnRun ? undefined : this.identities.get(written);
    if (identity !== undefined) return identity;

    const { key, foreign } = this.reduce(written, run);
    const fold = this.foldFor(written);
    const names = (registered: string): boolean =>
      foreign
        ? endsWithPath(
            fold(key),
            fold(isAnchored(registered) ? (fromCcpeFolder(registered) ?? registered) : registered),
          )
        : fold(key) === fold(registered);
    identity =
      this.keys.find(names) ?? `unregistered:${foldCase((foreign && fromCcpeFolder(key)) || key)}`;
    if (!dependsOnRun) this.identities.set(written, identity);
    return identity;
  }

  /** Windows paths compare without case. */
  private foldFor(written: string): (path: string) => string {
    const anyCase = this.locator.ignoresCase || written.includes('\\') || hasDrive(written);
    return anyCase ? foldCase : (path) => path.normalize('NFC');
  }

  reduce(written: string, run?: string): Reduced {
    const { root, ccpeFolder, declaredCcpeRoot } = this.locator;
    let path = normalize(written);
    if (run && path.startsWith('../')) {
      const fromRun = resolve(run, path);
      if (
        this.locator.kind(fromRun) !== 'missing' ||
        (isWithin(root, fromRun) &&
          this.locator.kind(resolve(root, path)) === 'missing' &&
          below(declaredCcpeRoot ?? '?', path) === undefined &&
          path.startsWith('../../'))
      )
        path = fromRun;
    }
    const inProject = isAnchored(path)
      ? (below(root, this.locator.mapped(path) ?? path) ?? path)
      : path;
    for (const [folder, each] of [
      [declaredCcpeRoot, path],
      [ccpeFolder, this.locator.mapped(path) ?? resolve(root, path)],
      [declaredCcpeRoot, inProject],
    ] as const) {
      const rest = folder && below(folder, each);
      if (rest) return { key: rest };
    }
    // Another checkout of the CCPE root usually keeps the folder's name.
    for (const folder of [declaredCcpeRoot, ccpeFolder]) {
      const marker = `/${basename(folder ?? '?').toLowerCase()}/`;
      const at = `/${inProject.toLowerCase()}`.lastIndexOf(marker);
      const isCopyInProject =
        at >= 0 &&
        !isAnchored(inProject) &&
        !inProject.startsWith('../') &&
        this.locator.kind(resolve(root, inProject)) === 'file' &&
        ccpeFolder !== undefined;
      if (at >= 0 && !isCopyInProject) return { key: inProject.slice(at + marker.length - 1) };
    }
    return { key: inProject, foreign: isAnchored(inProject) || inProject.startsWith('../') };
  }
}
