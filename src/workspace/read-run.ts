import { UnreadableError } from '../model/errors.js';
import { child } from '../model/paths.js';
import { placeAt } from '../model/place.js';
import type { RunFiles } from '../model/run.js';
import { compareText } from '../model/text.js';
import { type FileRole, roleOfFile } from '../model/vocabulary.js';
import { parseCcraDocument } from '../parser/ccra-document.js';
import { silencedIn } from '../parser/mentions.js';
import { parseOutput } from '../parser/output.js';
import { parsePrompt } from '../parser/prompt.js';
import { parseJsonNotes, parseRecord } from '../parser/records.js';
import type { RunFolder } from './discovery.js';
import { readText, unreadableAt } from './read-text.js';
import type { FileSource } from './source.js';

const READERS: Record<FileRole, (run: RunFiles, file: string, text: string) => unknown> = {
  packet: (run, file, text) => (run.packet = parseRecord('packet', file, text)),
  skill: (run, file, text) => (run.skill = parseRecord('skill', file, text)),
  output: (run, file, text) => (run.output = parseOutput(file, text)),
  prompt: (run, file, text) => (run.prompt = parsePrompt(file, text)),
  metadata: (run, file, text) => run.notes.push(parseJsonNotes(file, text)),
  notes: (run, file, text) => run.notes.push(parseRecord('notes', file, text)),
  report: (run, file, text) => (run.report = parseCcraDocument(file, text)),
  plan: (run, file, text) => (run.plan = parseCcraDocument(file, text)),
};

/** Reads the files of one run. One that cannot be read is noted, and the rest are still read. */
export function readRun(source: FileSource, folder: RunFolder): RunFiles {
  const { path, unreadable } = folder;
  const run: RunFiles = {
    path,
    anchor: placeAt(path),
    packet: undefined,
    output: undefined,
    skill: undefined,
    prompt: undefined,
    report: undefined,
    plan: undefined,
    notes: [],
    otherNames: [],
    unreadable: unreadable ? [unreadable] : [],
    hasUnreadableRecord: unreadable !== undefined,
    silenced: [],
  };
  const entries = folder.entries.sort((one, other) => compareText(one.name, other.name));
  const seen = new Map<FileRole, string>();
  for (const { name, kind } of entries) {
    const role = roleOfFile(name);
    if (!role) {
      run.otherNames.push(name);
      continue;
    }
    const file = child(path, name);
    const twin = seen.get(role);
    seen.set(role, name);
    try {
      if (twin)
        throw new UnreadableError(`differs from ${twin} only in letter case, so it is not clear which is the record`);
      const text = readText(source, file, kind === 'link' ? undefined : kind);
      READERS[role](run, file, text);
      for (const silenced of silencedIn(file, text)) run.silenced.push(silenced);
    } catch (error) {
      // A report or plan is read only for its shape, and one that cannot be read has none.
      if (role === 'report' || role === 'plan') READERS[role](run, file, '');
      else run.unreadable.push(unreadableAt(file, error));
      run.hasUnreadableRecord ||= role !== 'prompt' && role !== 'report' && role !== 'plan';
    }
  }
  const anyFile = entries.find(({ name, kind }) => kind !== 'folder' && name[0] !== '.');
  run.anchor =
    (run.packet ?? run.skill ?? run.output ?? run.prompt ?? run.report)?.start ??
    (anyFile ? placeAt(child(path, anyFile.name)) : run.anchor);
  return run;
}
