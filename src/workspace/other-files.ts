// The small text files of a run that have no role. They can count against it, and a log can show a read.
import { basename, child } from '../common/paths.js';
import { compareText } from '../common/text.js';
import { isLog } from '../evidence/other-files/logs.js';
import { isSetAsideName, readOtherFile } from '../evidence/other-files/other-files.js';
import { type ReadOutput, readOutput } from '../evidence/output/output.js';
import type { ReadFiles } from '../evidence/run/gather.js';
import type { Glossary } from '../evidence/text/glossary.js';
import { roleOfFile } from '../queries/file-names.js';
import type { RunFolder } from './discovery.js';
import { marksRun } from './project-folders.js';
import { readTextIfAny } from './read-text.js';
import type { FileSource } from './source.js';

const TEXT_FILE = /^[^.].*\.(?:md|markdown|txt|log|json|jsonl|ya?ml)$|^[^.]+$/i;
const MAX_SMALL_BYTES = 64 * 1024;

/** The files in a run that have no role, and those in its folders that are not runs themselves. */
function otherFilesIn(source: FileSource, folder: RunFolder): string[] {
  const files: string[] = [];
  for (const { name, kind } of folder.entries) {
    const path = child(folder.path, name);
    if (kind === 'file' && !roleOfFile(name)) files.push(path);
    if (kind !== 'folder' || !isLog(name)) continue;
    const inner = source.list(path).filter((entry) => entry.kind === 'file');
    if (!inner.some(marksRun))
      files.push(...inner.map((entry) => child(path, entry.name)).sort(compareText));
  }
  return files.filter((file) => TEXT_FILE.test(basename(file)));
}

/** Adds the prompt and the other small text files to a run's files, and returns the replies that it set aside. */
export function readOtherFiles(
  source: FileSource,
  folder: RunFolder,
  files: ReadFiles,
  glossary: Glossary,
): ReadOutput[] {
  const setAside: ReadOutput[] = [];
  const fromPrompt = files.prompt && readOtherFile(files.prompt.file, files.prompt.text, glossary);
  if (fromPrompt) files.others.push(fromPrompt);

  for (const file of unlessUnreadable(() => otherFilesIn(source, folder)) ?? []) {
    unlessUnreadable(() => {
      const isSetAside = isSetAsideName(basename(file));
      const text =
        isSetAside || source.size(file) <= MAX_SMALL_BYTES
          ? readTextIfAny(source, file)
          : undefined;
      if (text === undefined) return;
      if (isSetAside) return void setAside.push(readOutput(file, text, glossary));
      if (isLog(file) || /\.json$/i.test(file)) files.rawTexts.set(file, text);
      const record = readOtherFile(file, text, glossary);
      if (record) files.others.push(record);
    });
  }
  return setAside;
}

/** These files are no records, so a run is not held to their form. */
function unlessUnreadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
