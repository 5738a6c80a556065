/** What is at a path, following links. `other` is a pipe, socket or device; `denied` could not be looked at. */
export type PathKind = 'file' | 'folder' | 'other' | 'missing' | 'denied';

export interface FolderEntry {
  name: string;
  kind: 'file' | 'folder' | 'link' | 'other';
}

/** Where files come from: the disk, memory, git or an editor. Paths are absolute, with forward slashes. */
export interface FileSource {
  kind(path: string): PathKind;
  /** Throws if the folder cannot be listed. */
  list(folder: string): FolderEntry[];
  /** The content of a regular file. Bytes may be valid only until the next read. Throws if it cannot be read. */
  read(file: string): Uint8Array | string;
  size(file: string): number;
  /** The path without links. */
  realPath(path: string): string;
}
