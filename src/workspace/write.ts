import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { UsageError, messageOf } from '../common/errors.js';
import { STAGING_PREFIX, WITHDRAWN } from '../model/vocabulary.js';
import { encodeLike } from './read-text.js';

type FileContent = string | Uint8Array;

function writing(path: string, write: () => void): void {
  try {
    fs.mkdirSync(dirname(path), { recursive: true });
    write();
  } catch (error) {
    const isTaken = /^(?:EEXIST|ENOTEMPTY)$/.test((error as NodeJS.ErrnoException).code ?? '');
    throw new UsageError(
      `Cannot write ${path}: ${isTaken ? 'something is already there' : messageOf(error).replace(/, \w+ '.*/, '')}.`,
    );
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

/** A report is written in place, since its path may be a pipe or a file that a CI runner holds open. */
export function writeReport(file: string, content: string): void {
  writing(file, () => fs.writeFileSync(file, content));
}

/** Prepares something in a hidden folder beside its place, so that it arrives whole or not at all. */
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
      // FAT and some network drives have no hard links.
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') throw error;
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

/** Keeps a result under a name that no longer counts as one. */
export function withdraw(file: string): void {
  const nameFor = (serial: number): string =>
    file.replace(/\.md$/i, `${WITHDRAWN}${serial > 1 ? `-${serial}` : ''}.md`);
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
