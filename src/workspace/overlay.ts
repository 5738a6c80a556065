import { UnreadableError } from '../common/errors.js';
import { basename, dirname } from '../common/paths.js';
import { MAX_FILE_BYTES } from '../model/vocabulary.js';
import { TOO_LARGE } from './disk.js';
import type { FileSource, FolderEntry, PathKind } from './source.js';

/** A file's content, a way to get it, or null for a path that is not there. */
export type Replacement = string | Uint8Array | (() => Uint8Array) | null;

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

/** Another source with some files replaced, added or hidden: memory, editor buffers, or git's view of the disk. */
export class Overlay implements FileSource {
  private readonly files = new Map<string, Replacement>();
  /** For each folder, the entries that the replacements add or (with null) hide. */
  private readonly folders = new Map<string, Map<string, FolderEntry['kind'] | null>>();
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
    for (
      let folder = dirname(path);
      content !== null && !this.addedFolders.has(folder);
      folder = dirname(folder)
    ) {
      this.addedFolders.add(folder);
      if (dirname(folder) !== folder)
        this.entriesOf(dirname(folder)).set(basename(folder), 'folder');
    }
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
    return content === undefined ? this.base.kind(path) : content === null ? 'missing' : 'file';
  }

  list(folder: string): FolderEntry[] {
    const changes = this.folders.get(folder);
    if (!changes) return this.base.list(folder);
    const inBase = this.base.kind(folder) === 'missing' ? [] : this.base.list(folder);
    const links = new Set(inBase.filter(({ kind }) => kind === 'link').map(({ name }) => name));
    const added = [...changes].flatMap(([name, kind]) =>
      kind ? { name, kind: kind === 'folder' && links.has(name) ? ('link' as const) : kind } : [],
    );
    return [...inBase.filter(({ name }) => !changes.has(name)), ...added];
  }

  read(file: string): Uint8Array | string {
    const replacement = this.files.get(file);
    if (replacement === undefined) return this.base.read(file);
    const content =
      (typeof replacement === 'function' ? replacement() : replacement) ?? noSuchPath();
    if (content.length > MAX_FILE_BYTES) throw new UnreadableError(TOO_LARGE);
    return content;
  }

  size(file: string): number {
    return this.files.has(file) ? Buffer.byteLength(this.read(file)) : this.base.size(file);
  }

  realPath(path: string): string {
    return this.base.kind(path) === 'missing' && this.kind(path) !== 'missing'
      ? path
      : this.base.realPath(path);
  }

  private entriesOf(folder: string): Map<string, FolderEntry['kind'] | null> {
    let entries = this.folders.get(folder);
    if (!entries) this.folders.set(folder, (entries = new Map()));
    return entries;
  }
}
