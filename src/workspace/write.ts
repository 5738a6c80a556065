import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { UsageError, messageOf } from '../common/errors.js';
import { MARKDOWN_FILE } from '../common/patterns.js';
import { STAGING_PREFIX, WITHDRAWN } from '../model/vocabulary.js';
import { errorCodeOf } from './error-code.js';
import { encodeLike } from './read-text.js';

type FileContent = string | Uint8Array;

/** Node ends a message with the call and its path, as in `, open '/a/b'`. */
const CALL_AND_PATH = /, \w+ '.*/;

function reasonFor(error: unknown): string {
  const code = errorCodeOf(error);
  if (code === 'EEXIST' || code === 'ENOTEMPTY') return 'something is already there';
  return messageOf(error).replace(CALL_AND_PATH, '');
}

/** Makes the folder above a path and runs `write`. Any failure becomes a `UsageError`. */
function writing(path: string, write: () => void): void {
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    write();
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${reasonFor(error)}.`);
  }
}

/** Writes a whole file or leaves it as it was, keeping its mode and any link to it. */
export function replaceFile(file: string, content: FileContent): void {
  writing(file, () =>
    writeFileAtomic.sync(file, typeof content === 'string' ? content : Buffer.from(content)),
  );
}

/** Replaces a file's text, in the encoding that it has. */
export function replaceText(file: string, text: string): void {
  replaceFile(file, encodeLike(fs.readFileSync(file), text));
}

/** Writes in place, since a report's path may be a pipe or a file that a CI runner holds open. */
export function writeReport(file: string, content: string): void {
  writing(file, () => fs.writeFileSync(file, content));
}

/** Lets `prepare` work in a hidden folder beside a path, so the result arrives whole or never. */
function staged(path: string, prepare: (stage: string) => void): void {
  writing(path, () => {
    const stage = fs.mkdtempSync(join(dirname(path), STAGING_PREFIX));
    try {
      prepare(join(stage, basename(path)));
    } finally {
      fs.rmSync(stage, { recursive: true, force: true });
    }
  });
}

/** Creates a file, and fails if one is there. */
export function createFile(file: string, content: FileContent): void {
  staged(file, (stage) => {
    fs.writeFileSync(stage, content);
    try {
      fs.linkSync(stage, file);
    } catch (error) {
      if (errorCodeOf(error) === 'EEXIST') throw error;
      // FAT and some network drives have no hard links.
      fs.copyFileSync(stage, file, fs.constants.COPYFILE_EXCL);
    }
  });
}

/** Creates a folder with its files, and fails if one with anything in it is there. */
export function createFolder(folder: string, files: Record<string, FileContent>): void {
  staged(folder, (stage) => {
    fs.mkdirSync(stage);
    for (const [name, content] of Object.entries(files))
      fs.writeFileSync(join(stage, name), content);
    fs.renameSync(stage, folder);
  });
}

/** Renames a result, so that it is kept and does not count as one. */
export function withdraw(file: string): void {
  const nameFor = (serial: number): string =>
    file.replace(MARKDOWN_FILE, `${WITHDRAWN}${serial > 1 ? `-${serial}` : ''}.md`);
  let serial = 1;
  while (fs.existsSync(nameFor(serial))) serial++;
  createFile(nameFor(serial), fs.readFileSync(file));
  writing(file, () => fs.rmSync(file));
}

export function canWrite(path: string): boolean {
  try {
    fs.accessSync(path, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
