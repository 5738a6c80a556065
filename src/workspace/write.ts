import fs from 'node:fs';
import { UsageError } from '../common/errors.js';
import { basename, child, dirname } from '../common/paths.js';
import { TEMPORARY_PREFIX } from '../model/vocabulary.js';
import { disk, fromNative } from './disk.js';
import { errorCodeOf } from './error-code.js';
import { lockFolder } from './lock.js';
import { Staging } from './staging.js';
import { whileWriting } from './write-errors.js';

const STAGING_PREFIX = `${TEMPORARY_PREFIX}staging-`;
const MAX_TRIES = 10;

type Work<Result> = (staging: Staging) => Result;

function unlessGone(step: () => void): void {
  try {
    step();
  } catch (error) {
    if (errorCodeOf(error) !== 'ENOENT') throw error;
  }
}

/** What cannot be tidied now is tidied by the next command, and must not fail this one. */
function tidy(step: () => void): void {
  try {
    step();
  } catch {
    return;
  }
}

/**
 * Moves all other staging folders into one's own, to be removed with it. So a killed command leaves
 * nothing behind, and one that has lost its lock cannot write what it worked out before.
 */
function takeOverStaging(folder: string, own: string): void {
  for (const name of fs.readdirSync(folder)) {
    if (name.startsWith(STAGING_PREFIX) && name !== basename(own))
      unlessGone(() => fs.renameSync(child(folder, name), child(own, name)));
  }
}

/** Returns nothing if another command took over the lock before anything was written. */
function attempt<Result>(folder: string, work: Work<Result>): { result: Result } | undefined {
  const own = fromNative(whileWriting(folder, () => fs.mkdtempSync(child(folder, STAGING_PREFIX))));
  const staging = new Staging(own);
  try {
    whileWriting(folder, () => takeOverStaging(folder, own));
    const result = work(staging);
    staging.commit();
    return { result };
  } catch (error) {
    if (staging.isLost() && !staging.hasMoved) return undefined;
    throw error;
  } finally {
    tidy(() => fs.rmSync(own, { recursive: true, force: true, maxRetries: MAX_TRIES }));
  }
}

/**
 * Runs `work` while no other command writes in a folder, and then makes the writes that it staged.
 * It may be run again, so whatever it means to change, it must read for itself.
 */
export function writingIn<Result>(folder: string, work: Work<Result>): Result {
  whileWriting(folder, () => fs.mkdirSync(folder, { recursive: true }));
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const unlock = whileWriting(folder, () => lockFolder(folder));
    try {
      const done = attempt(folder, work);
      if (done) return done.result;
    } finally {
      tidy(unlock);
    }
  }
  throw new UsageError(`Cannot write ${folder}: other commands kept taking over its lock.`);
}

/** Does the same for one file. Where that is a link, the folder of the real file is locked. */
export function writingFile<Result>(file: string, work: Work<Result>): Result {
  return writingIn(dirname(disk.kind(file) === 'file' ? disk.realPath(file) : file), work);
}

/** Returns the file if it was created. Another command may have been quicker. */
export function createIfMissing(file: string, text: string): string[] {
  return writingFile(file, (staging) => {
    if (disk.kind(file) !== 'missing') return [];
    staging.create(file, text);
    return [file];
  });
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
