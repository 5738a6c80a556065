import fs from 'node:fs';
import { basename, child, dirname } from '../common/paths.js';
import { TEMPORARY_PREFIX } from '../model/vocabulary.js';
import { disk, fromNative } from './disk.js';
import { lockFolder } from './lock.js';
import { Staging } from './staging.js';
import { whileWriting } from './write-errors.js';

const STAGING_PREFIX = `${TEMPORARY_PREFIX}staging-`;
const REMOVAL_TRIES = 3;

const remove = (path: string): void =>
  fs.rmSync(path, { recursive: true, force: true, maxRetries: REMOVAL_TRIES });

/** What cannot be tidied now is tidied by the next command, and must not fail this one. */
function tidy(step: () => void): void {
  try {
    step();
  } catch {
    return;
  }
}

/**
 * Makes a staging folder, and then removes all others. So a killed command leaves nothing behind,
 * and one that was slow enough to lose its lock cannot write what it worked out before.
 */
function onlyStagingFolderIn(folder: string): string {
  const own = fromNative(fs.mkdtempSync(child(folder, STAGING_PREFIX)));
  for (const name of fs.readdirSync(folder)) {
    if (name.startsWith(STAGING_PREFIX) && name !== basename(own)) remove(child(folder, name));
  }
  return own;
}

/**
 * Runs `work` while no other command writes in a folder, and then makes the writes that it staged.
 * Whatever `work` means to change, it must read for itself.
 */
export function writingIn<Result>(folder: string, work: (staging: Staging) => Result): Result {
  whileWriting(folder, () => fs.mkdirSync(folder, { recursive: true }));
  const unlock = whileWriting(folder, () => lockFolder(folder));
  let stagingFolder: string | undefined;
  try {
    stagingFolder = whileWriting(folder, () => onlyStagingFolderIn(folder));
    const staging = new Staging(stagingFolder);
    const result = work(staging);
    staging.commit();
    return result;
  } finally {
    tidy(() => stagingFolder && remove(stagingFolder));
    tidy(unlock);
  }
}

/** Does the same for one file. Where that is a link, the folder of the real file is locked. */
export function writingFile<Result>(file: string, work: (staging: Staging) => Result): Result {
  return writingIn(dirname(disk.kind(file) === 'file' ? disk.realPath(file) : file), work);
}

/** Writes in place, since a report's path may be a pipe or a file that a CI runner holds open. */
export function writeReport(file: string, content: string): void {
  whileWriting(file, () => {
    fs.mkdirSync(dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  });
}

export function canWrite(path: string): boolean {
  try {
    fs.accessSync(path, fs.constants.W_OK);
    return true;
  } catch {
    return false;
  }
}
