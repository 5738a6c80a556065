import {
  basename,
  child,
  hasDrive,
  isAbsolute,
  isWithin,
  normalize,
  resolve,
} from '../common/paths.js';
import { withLineFeeds } from '../common/text.js';
import { parseArtifact } from '../evidence/project/artifact.js';
import type { Artifact, Location, Project, Registry } from '../model/project.js';
import { isCantFile } from '../queries/file-names.js';
import { ArtifactNames, fromCcpeFolder } from './artifact-names.js';
import { sha256 } from './hash.js';
import type { Locator } from './locator.js';
import { readText, readTextIfAny, unreadableAt } from './read-text.js';
import type { FileSource } from './source.js';

const CLEO_PROJECT_TIER = '.cleo/cant/agents';

/** Returns the hashes of a text with LF or CRLF line ends, with or without a byte-order mark. */
function hashesOf(text: string): string[] {
  const windows = text.replaceAll('\n', '\r\n');
  return [text, windows, `\uFEFF${text}`, `\uFEFF${windows}`].map((each) => sha256(each));
}

/** This reads a project's artifacts, each only once. */
export class Artifacts {
  readonly registered: Project['artifacts'] = new Map();
  readonly names: ArtifactNames;
  private readonly loaded = new Map<string, Artifact>();

  constructor(
    private readonly source: FileSource,
    private readonly locator: Locator,
    registry: Registry | undefined,
  ) {
    const bound = [...(registry?.participants.values() ?? [])].flatMap(({ id, settings }) => {
      const written = settings.get('canonical_artifact_path')?.value;
      return written ? { id, written } : [];
    });
    this.names = new ArtifactNames(
      locator,
      bound.map(({ written }) => written),
    );
    for (const { id, written } of bound)
      this.registered.set(id, { ...this.load(written), identity: this.names.reduce(written).key });
  }

  /** Tells whether a path is, or holds, one of the artifacts read so far. */
  includes(file: string): boolean {
    return [...this.loaded.values()].some(({ path }) => isWithin(file, path));
  }

  load(written: string, run?: string): Artifact {
    const location = this.locate(written, run);
    const known = this.loaded.get(location.path);
    if (known) return known;
    const artifact = this.read(location);
    this.loaded.set(location.path, artifact);
    return artifact;
  }

  /** Looks for an artifact where its path points, and then in this machine's CCPE root. */
  private locate(written: string, run?: string): Location {
    const { ccpeFolder } = this.locator;
    const location = this.locator.locate(written, run ? [run] : []);
    if (location.state === 'found') return location;
    if (!ccpeFolder) return { state: 'unreachable', path: normalize(written) };

    const { key, foreign } = this.names.reduce(written, run);
    const belowRoot = foreign ? fromCcpeFolder(key) : key;
    const inRoot =
      belowRoot === undefined ? undefined : this.locator.locate(child(ccpeFolder, belowRoot));
    if (inRoot?.state === 'found') return inRoot;
    // A `.cant` file may live outside the CCPE root, so its absence there proves nothing.
    if (inRoot && location.state === 'unreachable' && !isCantFile(key)) return inRoot;
    const isLocal =
      isAbsolute(location.path) && hasDrive(location.path) === hasDrive(ccpeFolder) && !foreign;
    return isLocal ? { state: 'missing', path: location.path } : location;
  }

  private read(location: Location): Artifact {
    if (location.state !== 'found') return { ...location, hashes: () => [] };
    try {
      const text = withLineFeeds(readText(this.source, location.path));
      let hashes: string[] | undefined;
      return {
        ...location,
        ...parseArtifact(location.path, text),
        text,
        hashes: () => (hashes ??= hashesOf(text)),
        shadowedBy: this.shadowOf(location.path, text),
      };
    } catch (error) {
      return { ...location, reason: unreadableAt(location.path, error).reason, hashes: () => [] };
    }
  }

  /** Returns the project's CLEO file of the same name, if it has other content. */
  private shadowOf(file: string, text: string): string | undefined {
    const projectTier = resolve(this.locator.root, child(CLEO_PROJECT_TIER, basename(file)));
    if (!isCantFile(file) || projectTier === file) return undefined;
    const other = readTextIfAny(this.source, projectTier);
    if (other === undefined) return undefined;
    return withLineFeeds(other).trim() === text.trim() ? undefined : projectTier;
  }
}
