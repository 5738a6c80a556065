import { UnreadableError } from '../common/errors.js';
import { basename, dirname } from '../common/paths.js';
import { MAX_FILE_BYTES } from '../model/vocabulary.js';
import { TOO_LARGE } from './disk.js';
import { chunksOf } from './read-text.js';
import type { FileSource, FolderEntry, PathKind } from './source.js';

/** This is a file's content, a way to get it, or null for a path that is not there. */
export type Replacement = string | Uint8Array | (() => Uint8Array) | null;

type ChangedEntries = Map<string, FolderEntry['kind'] | null>;

function noSuchPath(): never {
  throw Object.assign(new Error('no such file or folder'), { code: 'ENOENT' });
}

export const nothing: FileSource = {
  kind: () => 'missing',
  list: noSuchPath,
  read: noSuchPath,
  size: noSuchPath,
  realPath: noSuchPath,
};

/**
 * This is another source with some files replaced, added or hidden. It serves for trees in memory,
 * for an editor's buffers and for git's view of the disk.
 */
export class Overlay implements FileSource {
  private readonly files = new Map<string, Replacement>();
  /** This holds the entries that the replacements add to each folder. Null hides an entry. */
  private readonly folders = new Map<string, ChangedEntries>();
  private readonly addedFolders = new Set<string>();

  constructor(
    private readonly base: FileSource,
    files: Iterable<[string, Replacement]> = [],
  ) {
    for (const [path, content] of files) this.set(path, content);
  }

  set(path: string, content: Replacement): void {
    this.files.set(path, content);
    this.entriesOf(dirname(path)).set(basename(path), content === null ? null : 'file');
    if (content !== null) this.addFolder(dirname(path));
  }

  /** Lets the base's own file show again. */
  unset(path: string): void {
    const others = [...this.files].filter(([each]) => each !== path);
    for (const collection of [this.files, this.folders, this.addedFolders]) collection.clear();
    for (const [each, content] of others) this.set(each, content);
  }

  kind(path: string): PathKind {
    if (this.addedFolders.has(path)) return 'folder';
    const content = this.files.get(path);
    if (content === undefined) return this.base.kind(path);
    return content === null ? 'missing' : 'file';
  }

  list(folder: string): FolderEntry[] {
    const changes = this.folders.get(folder);
    if (!changes) return this.base.list(folder);
    const inBase = this.base.kind(folder) === 'missing' ? [] : this.base.list(folder);
    const links = new Set(inBase.filter(({ kind }) => kind === 'link').map(({ name }) => name));
    const entries = inBase.filter(({ name }) => !changes.has(name));
    for (const [name, kind] of changes) {
      // A linked folder stays a link when a file below it is replaced.
      if (kind) entries.push({ name, kind: kind === 'folder' && links.has(name) ? 'link' : kind });
    }
    return entries;
  }

  read(file: string): Uint8Array | string {
    const replacement = this.files.get(file);
    if (replacement === undefined) return this.base.read(file);
    const content =
      (typeof replacement === 'function' ? replacement() : replacement) ?? noSuchPath();
    if (content.length > MAX_FILE_BYTES) throw new UnreadableError(TOO_LARGE);
    return content;
  }

  chunks(file: string): Iterable<Uint8Array> {
    return this.files.has(file) ? [Buffer.from(this.read(file))] : chunksOf(this.base, file);
  }

  size(file: string): number {
    return this.files.has(file) ? Buffer.byteLength(this.read(file)) : this.base.size(file);
  }

  realPath(path: string): string {
    return this.base.kind(path) === 'missing' && this.kind(path) !== 'missing'
      ? path
      : this.base.realPath(path);
  }

  /** Adds a folder and those above it. */
  private addFolder(path: string): void {
    for (let folder = path; !this.addedFolders.has(folder); folder = dirname(folder)) {
      this.addedFolders.add(folder);
      const parent = dirname(folder);
      if (parent !== folder) this.entriesOf(parent).set(basename(folder), 'folder');
    }
  }

  private entriesOf(folder: string): ChangedEntries {
    const entries: ChangedEntries = this.folders.get(folder) ?? new Map();
    this.folders.set(folder, entries);
    return entries;
  }
}
