import { UnreadableError } from '../common/errors.js';
import { child } from '../common/paths.js';
import { placeAt } from '../common/places.js';
import { readCcraDocument } from '../evidence/other-files/ccra-document.js';
import { readPrompt } from '../evidence/other-files/prompt.js';
import { readOutput } from '../evidence/output/output.js';
import { silencedIn } from '../evidence/project/project-files.js';
import { readJsonRecord, readMarkdownRecord } from '../evidence/records/records.js';
import type { ReadFiles } from '../evidence/run/gather.js';
import type { Glossary } from '../evidence/text/glossary.js';
import type { Place } from '../model/place.js';
import type { FileRole } from '../model/vocabulary.js';
import { roleOfFile } from '../queries/file-names.js';
import type { RunFolder } from './discovery.js';
import { isReadError, readText, unreadableAt } from './read-text.js';
import type { FileSource, FolderEntry } from './source.js';

/** Each reader adds the file of one role to a run. */
const READERS: Record<
  Exclude<FileRole, 'receipt' | 'approval'>,
  (run: ReadFiles, file: string, text: string, glossary: Glossary) => unknown
> = {
  packet: (run, ...read) => (run.packet = readMarkdownRecord('packet', ...read)),
  skill: (run, ...read) => (run.skill = readMarkdownRecord('skill', ...read)),
  output: (run, ...read) => (run.output = readOutput(...read)),
  prompt: (run, ...read) => (run.prompt = readPrompt(...read)),
  metadata: (run, ...read) => run.notes.push(readJsonRecord('notes', ...read)),
  notes: (run, ...read) => run.notes.push(readMarkdownRecord('notes', ...read)),
  report: (run, file, text) => (run.report = readCcraDocument('report', file, text)),
  plan: (run, file, text) => (run.plan = readCcraDocument('plan', file, text)),
};

function emptyRun({ path, unreadable }: RunFolder): ReadFiles {
  return {
    path,
    anchor: placeAt(path),
    packet: undefined,
    output: undefined,
    skill: undefined,
    prompt: undefined,
    report: undefined,
    plan: undefined,
    notes: [],
    others: [],
    withdrawnSkills: [],
    rawTexts: new Map(),
    otherNames: [],
    unreadable: unreadable ? [unreadable] : [],
    hasUnreadableRecord: unreadable !== undefined,
    silenced: [],
  };
}

/** Returns the place for findings about the run as a whole, in a file where it has one. */
function anchorOf(run: ReadFiles, entries: FolderEntry[]): Place {
  const record = run.packet ?? run.skill ?? run.output ?? run.prompt ?? run.report;
  if (record) return record.start;
  const anyFile = entries.find(({ name, kind }) => kind !== 'folder' && !name.startsWith('.'));
  return anyFile ? placeAt(child(run.path, anyFile.name)) : run.anchor;
}

/** Reads the files of one run. One that cannot be read is noted, and the rest are still read. */
export function readRun(source: FileSource, folder: RunFolder, glossary: Glossary): ReadFiles {
  const { path, entries } = folder;
  const run = emptyRun(folder);
  const seen = new Map<FileRole, string>();
  for (const { name, kind } of entries) {
    const role = roleOfFile(name);
    if (!role) {
      run.otherNames.push(name);
      continue;
    }
    // These two are ccpelint's own, and are read once the run's paths are known.
    if (role === 'receipt' || role === 'approval') continue;
    const file = child(path, name);
    const twin = seen.get(role);
    seen.set(role, name);
    try {
      if (twin)
        throw new UnreadableError(
          `differs from ${twin} only in letter case, so it is not clear which is the record`,
        );
      const text = readText(source, file, kind === 'link' ? undefined : kind);
      READERS[role](run, file, text, glossary);
      if (role === 'metadata') run.rawTexts.set(file, text);
      for (const silenced of silencedIn(file, text)) run.silenced.push(silenced);
    } catch (error) {
      if (role === 'report' || role === 'plan') {
        if (!isReadError(error)) throw error;
        // A report or plan is read only for its shape, so an unreadable one counts as empty.
        READERS[role](run, file, '', glossary);
        continue;
      }
      run.unreadable.push(unreadableAt(file, error));
      if (role !== 'prompt') run.hasUnreadableRecord = true;
    }
  }
  run.anchor = anchorOf(run, entries);
  return run;
}
