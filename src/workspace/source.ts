/**
 * This says what is at a path, after following links. `other` is a pipe, socket or device, and
 * `denied` means that the path could not be looked at.
 */
export type PathKind = 'file' | 'folder' | 'other' | 'missing' | 'denied';

export interface FolderEntry {
  name: string;
  kind: 'file' | 'folder' | 'link' | 'other';
}

/**
 * A source supplies files from the disk, memory, git or an editor. Paths are absolute and have
 * forward slashes. An error that it throws should have a `code` such as `ENOENT`, as Node's do.
 */
export interface FileSource {
  kind(path: string): PathKind;
  /** Throws if the folder cannot be listed. */
  list(folder: string): FolderEntry[];
  /**
   * Returns the content of a regular file, and throws if it cannot be read. The bytes may be valid
   * only until the next read.
   */
  read(file: string): Uint8Array | string;
  /** Yields a large file in pieces, each valid until the next. Otherwise `read` serves. */
  chunks?(file: string): Iterable<Uint8Array>;
  size(file: string): number;
  /** Returns the path without links. */
  realPath(path: string): string;
}
