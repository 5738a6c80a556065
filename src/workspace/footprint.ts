import fs from 'node:fs';
import { child, dirname, isWithinAny } from '../common/paths.js';
import { TEMPORARY_PREFIX } from '../model/vocabulary.js';
import { hasRole } from '../queries/file-names.js';
import { disk } from './disk.js';
import type { FileSource, FolderEntry, PathKind } from './source.js';

/** File times move in ticks, so a second write this soon after the first may leave them alone. */
const CLOCK_TICK_MS = 20;
/** This equals no time, not even itself, so such a path is looked at again. */
const UNSETTLED = NaN;
const ENTRY_SEPARATOR = '\0';

/** This is a path as it was when a lint first looked at it, or when it was last seen to change. */
interface Sighting {
  /** This changes when another file or folder takes the path. It is empty if nothing is there. */
  identity: string;
  isFolder: boolean;
  /** Unlike the time of modification, this is not kept by a copy or a checkout. */
  changedAt: number;
  /** A folder that was listed has its entries here. One text takes far less memory than a list. */
  entries?: string;
}

function sightingOf(path: string): Sighting {
  let stats: fs.Stats | undefined;
  try {
    stats = fs.statSync(path, { throwIfNoEntry: false });
  } catch {
    stats = undefined;
  }
  if (!stats) return { identity: '', isFolder: false, changedAt: 0 };
  const { ino, birthtimeMs, mode, size, mtimeMs, ctimeMs } = stats;
  const isFolder = stats.isDirectory();
  return {
    identity: [ino, mode, ...(isFolder ? [birthtimeMs] : [size, mtimeMs])].join(),
    isFolder,
    changedAt: Math.abs(Date.now() - ctimeMs) < CLOCK_TICK_MS ? UNSETTLED : ctimeMs,
  };
}

const textOf = (entries: FolderEntry[]): string =>
  entries
    .filter(({ kind, name }) => kind !== 'folder' || !name.startsWith(TEMPORARY_PREFIX))
    .map(({ kind, name }) => `${kind}/${name}`)
    .join(ENTRY_SEPARATOR);

function entriesNow(folder: string): string {
  try {
    return textOf(disk.list(folder));
  } catch {
    return '';
  }
}

/** Returns the names that came, went or became another kind of entry. */
function namesChanged(before: string, after: string): string[] {
  const old = new Set(before.split(ENTRY_SEPARATOR));
  const present = new Set(after.split(ENTRY_SEPARATOR));
  return [...old, ...present]
    .filter((entry) => entry !== '' && old.has(entry) !== present.has(entry))
    .map((entry) => entry.slice(entry.indexOf('/') + 1));
}

/** This is the disk, as a source that remembers each path that a lint looked at and how it was. */
export class Footprint implements FileSource {
  /** Records, and the files that they or the registry name, lie in or below these folders. */
  readonly evidenceFolders = new Set<string>();
  /** These paths were asked for by name, or read as records. */
  readonly evidence = new Set<string>();
  /** These were only searched, for runs and for copies of artifacts. */
  readonly searchedFolders = new Set<string>();
  readonly searchedFiles = new Set<string>();
  private readonly sightings = new Map<string, Sighting>();

  kind(path: string): PathKind {
    this.noteEvidence(path);
    return disk.kind(path);
  }

  list(folder: string): FolderEntry[] {
    const sighting = this.noteSearched(folder);
    const entries = disk.list(folder);
    sighting.entries ??= textOf(entries);
    return entries;
  }

  read(file: string): Uint8Array | string {
    if (hasRole(file)) this.noteEvidence(file);
    else this.noteSearched(file);
    return disk.read(file);
  }

  chunks(file: string): Iterable<Uint8Array> {
    this.noteSearched(file);
    return disk.chunks(file);
  }

  size(file: string): number {
    this.noteSearched(file);
    return disk.size(file);
  }

  realPath(path: string): string {
    return disk.realPath(path);
  }

  /** Remembers a file or folder that is about to be read in some other way. */
  readonly noteRead = (path: string): void => {
    const sighting = this.noteSearched(path);
    if (sighting.isFolder) sighting.entries ??= entriesNow(path);
  };

  /** Returns those of some paths that have changed, and the entries of them that came or went. */
  changesAmong(paths: Iterable<string>): string[] {
    const changed = [...paths].flatMap((path) => this.changesAt(path));
    // A folder that is moved takes its content along, and no event says so.
    const folders = changed.filter((path) => this.evidenceFolders.has(path));
    const within = folders.length > 0 ? this.pathsWithin(new Set(folders)) : [];
    return [...new Set([...changed, ...within.flatMap((path) => this.changesAt(path))])];
  }

  /** Returns the paths that were looked at in some folders, at any depth, and those folders. */
  pathsWithin(folders: ReadonlySet<string>): string[] {
    return [...this.sightings.keys()].filter((path) => isWithinAny(folders, path));
  }

  private changesAt(path: string): string[] {
    const before = this.sightings.get(path);
    if (!before) return [];
    const now = sightingOf(path);
    const isSame = now.identity === before.identity;
    if (isSame && now.changedAt === before.changedAt) return [];
    this.sightings.set(path, now);
    if (now.isFolder && before.entries !== undefined) now.entries = entriesNow(path);
    if (!isSame || !now.isFolder) return [path];
    return namesChanged(before.entries ?? '', now.entries ?? '').map((name) => child(path, name));
  }

  /** An older sighting stays, since what was worked out from it may still be in use. */
  private note(path: string): Sighting {
    const sighting = this.sightings.get(path) ?? sightingOf(path);
    this.sightings.set(path, sighting);
    return sighting;
  }

  private noteSearched(path: string): Sighting {
    const sighting = this.note(path);
    if (!this.evidence.has(path))
      (sighting.isFolder ? this.searchedFolders : this.searchedFiles).add(path);
    return sighting;
  }

  private noteEvidence(path: string): void {
    if (this.evidence.has(path)) return;
    this.note(path);
    this.evidence.add(path);
    this.searchedFolders.delete(path);
    this.searchedFiles.delete(path);
    const folder = dirname(path);
    this.evidenceFolders.add(folder);
    this.noteEvidence(folder);
  }
}
