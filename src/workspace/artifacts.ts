import {
  basename,
  below,
  child,
  endsWithPath,
  foldCase,
  hasDrive,
  isAbsolute,
  isWithin,
  normalize,
  resolve,
} from '../model/paths.js';
import type { Artifact, Location, Project, Registry } from '../model/project.js';
import { withLineFeeds } from '../model/text.js';
import { isCantFile, parseArtifact } from '../parser/artifact.js';
import { sha256 } from './hash.js';
import { type Locator, isAnchored } from './locator.js';
import { readText, readTextIfAny, unreadableAt } from './read-text.js';
import type { FileSource } from './source.js';

const CLEO_PROJECT_TIER = '.cleo/cant/agents';
const FROM_CCPE_FOLDER = /(?:^|\/)((?:agents|skills|runtimes)\/.*)$/i;

/** A path below the CCPE root or the project. It is `foreign` if what stands above that could not be told. */
interface Reduced {
  key: string;
  foreign?: boolean;
}

/** Reads a project's artifacts once each, and tells whether two paths name the same one. */
export class Artifacts {
  readonly registered: Project['artifacts'] = new Map();
  private readonly identities = new Map<string, string>();
  private readonly loaded = new Map<string, Artifact>();
  private readonly keys: string[];

  constructor(
    private readonly source: FileSource,
    private readonly locator: Locator,
    registry: Registry | undefined,
  ) {
    for (const { id, settings } of registry?.participants.values() ?? []) {
      const written = settings.get('canonical_artifact_path')?.value;
      if (written) this.registered.set(id, { ...this.load(written), identity: this.reduce(written).key });
    }
    this.keys = [...this.registered.values()]
      .map(({ identity }) => identity)
      .sort((one, other) => other.length - one.length);
  }

  /** Whether a file is one of the artifacts read so far. */
  includes(file: string): boolean {
    return [...this.loaded.values()].some(({ path }) => isWithin(file, path));
  }

  /** The same for any two paths that agree below the CCPE root, whatever stands above it. */
  identityOf(written: string, run?: string): string {
    const dependsOnRun = written.startsWith('.');
    let identity = dependsOnRun ? undefined : this.identities.get(written);
    if (identity !== undefined) return identity;

    const { key, foreign } = this.reduce(written, run);
    const anyCase = this.locator.ignoresCase || written.includes('\\') || hasDrive(written);
    const fold = (path: string): string => (anyCase ? foldCase(path) : path.normalize('NFC'));
    const names = (registered: string): boolean =>
      foreign
        ? endsWithPath(
            fold(key),
            fold(isAnchored(registered) ? (FROM_CCPE_FOLDER.exec(registered)?.[1] ?? registered) : registered),
          )
        : fold(key) === fold(registered);
    identity = this.keys.find(names) ?? `unregistered:${foldCase((foreign && FROM_CCPE_FOLDER.exec(key)?.[1]) || key)}`;
    if (!dependsOnRun) this.identities.set(written, identity);
    return identity;
  }

  load(written: string, run?: string): Artifact {
    const location = this.locate(written, run);
    let artifact = this.loaded.get(location.path);
    if (!artifact) this.loaded.set(location.path, (artifact = this.read(location)));
    return artifact;
  }

  private reduce(written: string, run?: string): Reduced {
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
    const inProject = isAnchored(path) ? (below(root, this.locator.mapped(path) ?? path) ?? path) : path;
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

  private locate(written: string, run?: string): Location {
    const { ccpeFolder } = this.locator;
    const location = this.locator.locate(written, run ? [run] : []);
    if (location.state === 'found') return location;
    if (!ccpeFolder) return { state: 'unreachable', path: normalize(written) };

    const { key, foreign } = this.reduce(written, run);
    const belowRoot = foreign ? FROM_CCPE_FOLDER.exec(key)?.[1] : key;
    const inRoot = belowRoot === undefined ? undefined : this.locator.locate(child(ccpeFolder, belowRoot));
    if (inRoot?.state === 'found' || (inRoot && location.state === 'unreachable' && !isCantFile(key))) return inRoot;
    const isLocal = isAbsolute(location.path) && hasDrive(location.path) === hasDrive(ccpeFolder) && !foreign;
    return isLocal ? { state: 'missing', path: location.path } : location;
  }

  private read(location: Location): Artifact {
    if (location.state !== 'found') return { ...location, hashes: () => [] };
    try {
      const text = withLineFeeds(readText(this.source, location.path));
      const windows = text.replaceAll('\n', '\r\n');
      let hashes: string[] | undefined;
      return {
        ...location,
        ...parseArtifact(location.path, text),
        text,
        hashes: () => (hashes ??= [text, windows, `\uFEFF${text}`, `\uFEFF${windows}`].map((each) => sha256(each))),
        shadowedBy: this.shadowOf(location.path, text),
      };
    } catch (error) {
      return { ...location, cause: unreadableAt(location.path, error).cause, hashes: () => [] };
    }
  }

  private shadowOf(file: string, text: string): string | undefined {
    const projectTier = resolve(this.locator.root, child(CLEO_PROJECT_TIER, basename(file)));
    const other = isCantFile(file) && projectTier !== file ? readTextIfAny(this.source, projectTier) : undefined;
    return other !== undefined && withLineFeeds(other).trim() !== text.trim() ? projectTier : undefined;
  }
}
