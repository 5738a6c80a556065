// Reads the operator's own files: a packet, a skill record, notes, and whatever else lies in a run.
import { placeAt } from '../../common/places.js';
import { NOT_SIMULATED } from '../../language/lexicon/index.js';
import type { RunRecord } from '../../model/record.js';
import { jsonEntries } from '../../parser/data/json.js';
import type { Comment } from '../../parser/markdown/comments.js';
import { linesOf, placeOfLine } from '../../parser/markdown/lines.js';
import { outlineOf } from '../../parser/markdown/outline.js';
import { readToolCalls } from '../other-files/logs.js';
import type { Glossary } from '../text/glossary.js';
import type { ReadRecord } from '../text/passages.js';
import { platformIdsIn } from '../values/carrier-ids.js';
import { readAdmissions } from './admissions.js';
import { readArtifactReading } from './artifact-reading.js';
import { refuseMergeConflict } from './conflicts.js';
import { hasAllLabels, openingLabel, stopToldIn } from './markers.js';
import { readOperatorIds } from './operator-ids.js';
import { RecordReader, entryOfComment } from './record-reader.js';
import { RUN_SCOPE } from './scopes.js';
import { sectionsOf, titleOf } from './sections.js';
import { readSkillParts } from './skill-parts.js';
import { completeTurns } from './turns.js';

/** A model that is asked for JSON often saves it with its fence. */
const FENCE_LINE = /^```\w*[ \t]*$/gm;
const ONE_LINE_COMMENT = /^<!--.*-->$/;

/**
 * Finds a stamp: adjacent one-line comments that give a platform's id and deny simulation. Unlike a
 * template's hints, a stamp counts for the run.
 */
function stampAmong(comments: Comment[]): Comment[] {
  const groups: Comment[][] = [];
  for (const comment of comments.filter(({ text }) => ONE_LINE_COMMENT.test(text))) {
    const group = groups.at(-1);
    if (group?.at(-1)?.line === comment.line - 1) group.push(comment);
    else groups.push([comment]);
  }
  const isStamp = (group: Comment[]): boolean =>
    group.some(({ text }) => platformIdsIn(text).length > 0) &&
    group.some(({ text }) => NOT_SIMULATED.test(text));
  return groups.find(isStamp) ?? [];
}

/** Only a stamp counts for the run. Any other comment can only count against it. */
export function noteComments(reader: RecordReader, comments: Comment[]): void {
  reader.record.comments = comments;
  const stamp = new Set(reader.record.kind === 'output' ? stampAmong(comments) : []);
  for (const comment of comments) {
    if (stamp.has(comment)) reader.note(entryOfComment(comment));
    else reader.noteComment(comment);
  }
}

/** Reads what a record says in words, once its fields are read. */
export function completeRecord(record: ReadRecord): ReadRecord {
  completeTurns(record);
  readAdmissions(record);
  readOperatorIds(record);
  if (record.kind === 'notes') record.stop ??= stopToldIn(record);
  if (record.kind === 'skill') readSkillParts(record);
  if (record.kind !== 'other') readArtifactReading(record);
  return record;
}

export function readMarkdownRecord(
  kind: RunRecord['kind'],
  file: string,
  text: string,
  glossary: Glossary,
): ReadRecord {
  const comments: Comment[] = [];
  const lines = linesOf(text, comments);
  const reader = new RecordReader(kind, placeOfLine(file, lines[0]), glossary);
  const entries = outlineOf(lines, glossary.knows);
  const title = titleOf(entries, glossary);
  if (title) reader.note(title);
  const body = entries.filter((entry) => entry !== title);
  reader.read(sectionsOf(body, glossary));
  refuseMergeConflict(text, lines, reader.metadataRanges);
  noteComments(reader, comments);
  reader.record.labels = {
    complete: hasAllLabels(text, lines),
    opening: openingLabel(file, lines),
  };
  return completeRecord(reader.record);
}

export function readJsonRecord(
  kind: RunRecord['kind'],
  file: string,
  text: string,
  glossary: Glossary,
): ReadRecord {
  const comments: Comment[] = [];
  const reader = new RecordReader(kind, placeAt(file), glossary);
  const root = jsonEntries(text.replace(FENCE_LINE, ''), 1, (comment) => comments.push(comment));
  reader.read(root.children, RUN_SCOPE, root);
  noteComments(reader, comments);
  if (kind === 'notes') readToolCalls(reader.record, glossary);
  return completeRecord(reader.record);
}
