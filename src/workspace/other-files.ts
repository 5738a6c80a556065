// This file reads the small text files of a run that have no role. They can count against the run,
// and a log can show that a file was read.
import { basename, child, dirname } from '../common/paths.js';
import { JSON_FILE } from '../common/patterns.js';
import { compareText } from '../common/text.js';
import { isLog } from '../evidence/other-files/logs.js';
import { isSetAsideName, readOtherFile } from '../evidence/other-files/other-files.js';
import { type ReadOutput, readOutput } from '../evidence/output/output.js';
import { readMarkdownRecord } from '../evidence/records/records.js';
import type { ReadFiles } from '../evidence/run/gather.js';
import type { Glossary } from '../evidence/text/glossary.js';
import { isRetiredReceiptName, roleOfFile } from '../queries/file-names.js';
import type { RunFolder } from './discovery.js';
import { marksRun } from './project-folders.js';
import { readTextIfAny, unlessUnreadable } from './read-text.js';
import type { FileSource } from './source.js';

const TEXT_FILE = /^[^.].*\.(?:md|markdown|txt|log|json|jsonl|ya?ml)$|^[^.]+$/i;
const WITHDRAWN_SKILL = /^skill-execution-record\./i;
const MAX_SMALL_BYTES = 65_536;

/** Returns a run's text files that have no role, and those in log folders that are not runs. */
function otherFilesIn(source: FileSource, folder: RunFolder): string[] {
  const files: string[] = [];
  for (const { name, kind } of folder.entries) {
    const path = child(folder.path, name);
    if (kind === 'file' && !roleOfFile(name) && !isRetiredReceiptName(name)) files.push(path);
    if (kind !== 'folder' || !isLog(name)) continue;
    const inner = (unlessUnreadable(() => source.list(path)) ?? []).filter(
      (entry) => entry.kind === 'file',
    );
    if (!inner.some(marksRun))
      files.push(...inner.map((entry) => child(path, entry.name)).sort(compareText));
  }
  return files.filter((file) => isReadInRun(basename(file)));
}

export const isReadInRun = (name: string): boolean => TEXT_FILE.test(name);

export const isMarkedAsRun = (source: FileSource, folder: string): boolean =>
  unlessUnreadable(() => source.list(folder))?.some(marksRun) === true;

/** Returns the run that would read a file as its own, whether or not the file is there yet. */
export function runHolding(source: FileSource, file: string): string | undefined {
  if (!isReadInRun(basename(file))) return undefined;
  const folder = dirname(file);
  const candidates = isLog(basename(folder)) ? [folder, dirname(folder)] : [folder];
  return candidates.find((each) => isMarkedAsRun(source, each));
}

function readSetAside(
  source: FileSource,
  file: string,
  glossary: Glossary,
): ReadOutput | undefined {
  const text = readTextIfAny(source, file);
  return text === undefined ? undefined : readOutput(file, text, glossary);
}

/** A skill's files stay in the project when its record is withdrawn, and so does their origin. */
function addWithdrawnSkill(
  source: FileSource,
  file: string,
  files: ReadFiles,
  glossary: Glossary,
): void {
  const text = readTextIfAny(source, file);
  if (text !== undefined)
    files.withdrawnSkills.push(readMarkdownRecord('skill', file, text, glossary));
}

function addIfSmall(source: FileSource, file: string, files: ReadFiles, glossary: Glossary): void {
  if (source.size(file) > MAX_SMALL_BYTES) return;
  const text = readTextIfAny(source, file);
  if (text === undefined) return;
  if (isLog(file) || JSON_FILE.test(file)) files.rawTexts.set(file, text);
  const record = readOtherFile(file, text, glossary);
  if (record) files.others.push(record);
}

/** Adds the prompt and other small text files to `files`, and returns the set-aside replies. */
export function readOtherFiles(
  source: FileSource,
  folder: RunFolder,
  files: ReadFiles,
  glossary: Glossary,
): ReadOutput[] {
  const setAside: ReadOutput[] = [];
  const fromPrompt = files.prompt && readOtherFile(files.prompt.file, files.prompt.text, glossary);
  if (fromPrompt) files.others.push(fromPrompt);

  for (const file of otherFilesIn(source, folder)) {
    if (isSetAsideName(basename(file))) {
      const output = unlessUnreadable(() => readSetAside(source, file, glossary));
      if (output) setAside.push(output);
      if (output && WITHDRAWN_SKILL.test(basename(file)))
        unlessUnreadable(() => addWithdrawnSkill(source, file, files, glossary));
    } else {
      unlessUnreadable(() => addIfSmall(source, file, files, glossary));
    }
  }
  return setAside;
}
