// The small text files of a run that have no role. They can count against it, and never for it.
import type { ReadFiles } from '../evidence/gather.js';
import type { Glossary } from '../evidence/glossary.js';
import { type ReadOutput, readOutput } from '../evidence/output.js';
import { isSetAsideName, readOtherFile } from '../evidence/other-files.js';
import { child } from '../model/paths.js';
import type { RunFolder } from './discovery.js';
import { readTextIfAny } from './read-text.js';
import type { FileSource } from './source.js';

const TEXT_FILE = /^[^.].*\.(?:md|markdown|txt|log|json|jsonl|ya?ml)$|^[^.]+$/i;
const MAX_SMALL_BYTES = 64 * 1024;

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

  for (const { name, kind } of files.otherNames.length > 0 ? folder.entries : []) {
    const file = child(folder.path, name);
    if (kind !== 'file' || !files.otherNames.includes(name) || !TEXT_FILE.test(name)) continue;
    try {
      const text =
        isSetAsideName(name) || source.size(file) <= MAX_SMALL_BYTES ? readTextIfAny(source, file) : undefined;
      if (text !== undefined && isSetAsideName(name)) setAside.push(readOutput(file, text, glossary));
      const record = text === undefined || isSetAsideName(name) ? undefined : readOtherFile(file, text, glossary);
      if (record) files.others.push(record);
    } catch {
      // It is no record, so a run is not held to its form.
    }
  }
  return setAside;
}
