// This file finds the words by which a run's records may name other runs.
import type { Field } from '../../model/fields.js';
import type { SourceWords } from '../../model/run.js';
import type { WrittenPath } from '../../model/statement.js';
import { type Entry, entryAt, placeOfText, textWithLabel } from '../../parser/entry.js';
import { CLOSING_COLON } from '../output/blocks.js';
import type { ReadOutput } from '../output/output.js';
import type { Passage } from '../text/passages.js';
import { resultsIn } from '../values/file-lists.js';
import { saysLeftOut, withoutLeftOut } from '../values/left-out.js';
import type { ReadEvidence } from './gather.js';

const NEVER_SOURCES = new Set<Field | undefined>([
  'context_files',
  'supersedes',
  'blocked_reason',
  'forbidden_actions',
  'session_logging',
  'prompt_to_send_path',
  'recorded_time',
  'canonical_artifact_version',
]);
/** A synthesis runs in the main session, whose id a role-played run may have borrowed. */
const OWN_IDS = new Set<Field | undefined>(['run_id', 'thread_id', 'orchestrator_thread_id']);
const OWN_NAMES = new Set<Field | undefined>([
  'run_id',
  'returned_output_path',
  'prompt_to_send_path',
  'session_logging',
]);
const MAX_GROUP_SIZE = 12;
const WHOLLY_BOLD = /^\*\*[^*]*\*\*$/;
const HEADING_MARKS = /^[#\s\d.]+/;
const MAY_NAME_RUN = /\d|[/\\]/;

interface Candidate {
  file: string;
  entry: Entry;
  context: string;
}

function candidatesInReply({ file, reply, passages }: ReadOutput): Candidate[] {
  const read = new Set(
    passages
      .filter(({ scope }) => !scope.againstOnly && !scope.isReply)
      .map(({ entry }) => entry.line),
  );
  const candidates: Candidate[] = [];
  let isLeftOut = false;
  for (const line of reply.lines) {
    const { text } = line;
    const introduces =
      line.role === 'heading' || CLOSING_COLON.test(text) || WHOLLY_BOLD.test(text);
    if (introduces) isLeftOut = saysLeftOut(text.replace(HEADING_MARKS, ''));
    if (!isLeftOut && !read.has(line.number))
      candidates.push({ file, entry: entryAt('line', text, line.number, 1), context: '' });
  }
  return candidates;
}

function mayNameSource({ scope, field, label }: Passage): boolean {
  if (scope.isLeftOut || scope.againstOnly || scope.isReply) return false;
  if (scope.subject === 'earlier' || label?.subject === 'earlier') return false;
  const isOwnId =
    OWN_IDS.has(field) && scope.subject === 'run' && !scope.within && !scope.isGuessed;
  return !isOwnId && !NEVER_SOURCES.has(field) && !NEVER_SOURCES.has(scope.within);
}

/** Returns the words of the row or small group around a passage, which may name its participant. */
function contextOf({ parent, scope }: Passage): string {
  const isGroup =
    parent !== undefined &&
    parent.level === 0 &&
    parent.children.length <= MAX_GROUP_SIZE &&
    scope.subject === 'other';
  return isGroup ? [parent, ...parent.children].map(textWithLabel).join(' ') : '';
}

/** Joins the lines of a wrapped paragraph into one entry. */
function wholeEntryOf({ entry, entries, wording }: Passage): Entry {
  return entries.length > 1 ? { ...entry, label: undefined, text: wording, value: wording } : entry;
}

function candidatesIn({ records, output }: ReadEvidence): Candidate[] {
  const inReply = output ? candidatesInReply(output) : [];
  const inRecords = records.flatMap(({ file, passages }) =>
    passages
      .filter(mayNameSource)
      .map((passage) => ({ file, entry: wholeEntryOf(passage), context: contextOf(passage) })),
  );
  return [...inRecords, ...inReply].filter(({ entry }) => MAY_NAME_RUN.test(textWithLabel(entry)));
}

/**
 * Returns whatever a synthesis's records name, under any label or in a sentence, except what they
 * say was left out.
 */
export function sourcesNamedIn(run: ReadEvidence): {
  words: SourceWords[];
  results: WrittenPath[];
} {
  const words: SourceWords[] = [];
  const results: WrittenPath[] = [];
  for (const { file, entry, context } of candidatesIn(run)) {
    const text = withoutLeftOut(textWithLabel(entry));
    if (text.trim()) words.push({ text, context, place: placeOfText(file, entry) });
    results.push(...resultsIn(file, entry).filter((path) => text.includes(path.text)));
  }
  return { words, results };
}

/** Returns everything in a run's records that may name another run, for whatever reason. */
export function wordsNamingRunsIn({ records, participantId = '' }: ReadEvidence): SourceWords[] {
  return records.flatMap(({ file, passages }) =>
    passages
      .filter(
        ({ field, scope, entry }) =>
          entry.level === 0 &&
          !scope.againstOnly &&
          !(OWN_NAMES.has(field) && scope.subject === 'run'),
      )
      .map(({ wording, entry }) => ({
        text: wording,
        context: participantId,
        place: placeOfText(file, entry),
      })),
  );
}
