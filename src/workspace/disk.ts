import fs from 'node:fs';
import { UnreadableError } from '../common/errors.js';
import { normalize } from '../common/paths.js';
import { MAX_FILE_BYTES } from '../model/vocabulary.js';
import { errorCodeOf } from './error-code.js';
import type { FileSource, FolderEntry, PathKind } from './source.js';

const MEBIBYTE = 1_048_576;
const SCRATCH_BYTES = 262_144;
const CHUNK_BYTES = 65_536;
/** Without O_NONBLOCK, a pipe put in a file's place after the listing would hang the lint. */
const READ_FLAGS = fs.constants.O_RDONLY | (fs.constants.O_NONBLOCK ?? 0);
/** These codes say that nothing can be at a path, as opposed to something that may not be seen. */
const NO_SUCH_PATH = ['ENOTDIR', 'ELOOP', 'ENAMETOOLONG', 'EINVAL', 'ERR_INVALID_ARG_VALUE'];

export const TOO_LARGE = `is larger than the limit of ${MAX_FILE_BYTES / MEBIBYTE} MiB`;

/** Puts a path from Node in ccpelint's form. A backslash is a separator only on Windows. */
export const fromNative = (path: string): string =>
  process.platform === 'win32' ? normalize(path) : path;

/** Nearly every record fits in this buffer, which saves a `stat` and an allocation for each. */
const scratch = Buffer.allocUnsafe(SCRATCH_BYTES);

function read(file: string): Uint8Array {
  const descriptor = fs.openSync(file, READ_FLAGS);
  try {
    let length = 0;
    while (length < scratch.length) {
      const bytesRead = fs.readSync(descriptor, scratch, length, scratch.length - length, length);
      if (bytesRead === 0) return scratch.subarray(0, length);
      length += bytesRead;
    }
    const stats = fs.fstatSync(descriptor);
    if (!stats.isFile()) throw new UnreadableError('is not a regular file');
    if (stats.size > MAX_FILE_BYTES) throw new UnreadableError(TOO_LARGE);
    return fs.readFileSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function* chunks(file: string): Generator<Uint8Array> {
  const descriptor = fs.openSync(file, READ_FLAGS);
  try {
    for (;;) {
      const length = fs.readSync(descriptor, scratch, 0, CHUNK_BYTES, null);
      if (length === 0) return;
      yield scratch.subarray(0, length);
    }
  } finally {
    fs.closeSync(descriptor);
  }
}

function kind(path: string): PathKind {
  try {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (!stats) return 'missing';
    if (stats.isFile()) return 'file';
    return stats.isDirectory() ? 'folder' : 'other';
  } catch (error) {
    return NO_SUCH_PATH.includes(errorCodeOf(error) ?? '') ? 'missing' : 'denied';
  }
}

function kindOfEntry(entry: fs.Dirent): FolderEntry['kind'] {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'folder';
  return entry.isSymbolicLink() ? 'link' : 'other';
}

const entryOf = (entry: fs.Dirent): FolderEntry => ({ name: entry.name, kind: kindOfEntry(entry) });

export const disk: Required<FileSource> = {
  kind,
  read,
  chunks,
  list: (folder) => fs.readdirSync(folder, { withFileTypes: true }).map(entryOf),
  size: (file) => fs.statSync(file).size,
  realPath: (path) => fromNative(fs.realpathSync.native(path)),
};
