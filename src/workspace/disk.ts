import fs from 'node:fs';
import { UnreadableError } from '../common/errors.js';
import { normalize } from '../common/paths.js';
import { MAX_FILE_BYTES } from '../model/vocabulary.js';
import type { FileSource, FolderEntry, PathKind } from './source.js';

/** A path from Node in the form that ccpelint uses. A backslash is a separator only on Windows. */
export const fromNative = (path: string): string =>
  process.platform === 'win32' ? normalize(path) : path;

export const TOO_LARGE = `is larger than the limit of ${MAX_FILE_BYTES / 2 ** 20} MiB`;

// Without O_NONBLOCK, a pipe put in a file's place after the listing would hang the lint.
const READ_FLAGS = fs.constants.O_RDONLY | (fs.constants.O_NONBLOCK ?? 0);
/** Nearly every record fits, which saves a `stat` and an allocation for each. */
const scratch = Buffer.allocUnsafe(256 * 1024);

function read(file: string): Uint8Array {
  const descriptor = fs.openSync(file, READ_FLAGS);
  try {
    let length = 0;
    for (let got = -1; got !== 0 && length < scratch.length; length += got) {
      got = fs.readSync(descriptor, scratch, length, scratch.length - length, length);
    }
    if (length < scratch.length) return scratch.subarray(0, length);
    const stats = fs.fstatSync(descriptor);
    if (!stats.isFile()) throw new UnreadableError('is not a regular file');
    if (stats.size > MAX_FILE_BYTES) throw new UnreadableError(TOO_LARGE);
    return fs.readFileSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function kind(path: string): PathKind {
  try {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    return !stats ? 'missing' : stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other';
  } catch (error) {
    const isNoSuchPath = /^(?:ENOTDIR|ELOOP|ENAMETOOLONG|EINVAL|ERR_INVALID_ARG_VALUE)$/.test(
      (error as NodeJS.ErrnoException).code ?? '',
    );
    return isNoSuchPath ? 'missing' : 'denied';
  }
}

const entryOf = (entry: fs.Dirent): FolderEntry => ({
  name: entry.name,
  kind: entry.isFile()
    ? 'file'
    : entry.isDirectory()
      ? 'folder'
      : entry.isSymbolicLink()
        ? 'link'
        : 'other',
});

export const disk: FileSource = {
  kind,
  read,
  list: (folder) => fs.readdirSync(folder, { withFileTypes: true }).map(entryOf),
  size: (file) => fs.statSync(file).size,
  realPath: (path) => fromNative(fs.realpathSync.native(path)),
};
