import { disk } from '../disk.js';
import { Overlay, type Replacement } from '../overlay.js';
import type { FileSource } from '../source.js';

export interface Version {
  hash: string;
  /** This is unset for a link that is followed as it is on the disk. */
  content?: Replacement;
}

/** A snapshot is one state of the files. It holds only those that may differ from the disk. */
export type Snapshot = ReadonlyMap<string, Version>;

export const ABSENT: Version = { hash: '', content: null };
export const WORKING_TREE: Snapshot = new Map();

export function sourceOf(snapshot: Snapshot): FileSource {
  if (snapshot.size === 0) return disk;
  const overlay = new Overlay(disk);
  for (const [path, { content }] of snapshot) if (content !== undefined) overlay.set(path, content);
  return overlay;
}

export function filesDiffering(one: Snapshot, other: Snapshot): string[] {
  const paths = new Set([...one.keys(), ...other.keys()]);
  return [...paths].filter((path) => one.get(path)?.hash !== other.get(path)?.hash);
}

/** Returns a snapshot in which some files are as another snapshot has them. */
export function withFilesOf(snapshot: Snapshot, other: Snapshot, files: string[]): Snapshot {
  const mixed = new Map(snapshot);
  for (const file of files) {
    const version = other.get(file);
    if (version) mixed.set(file, version);
    else mixed.delete(file);
  }
  return mixed;
}

/** Without a version, the file is as the disk has it. */
export function withVersion(snapshot: Snapshot, file: string, version?: Version): Snapshot {
  return withFilesOf(snapshot, new Map(version && [[file, version]]), [file]);
}
