// This file reads an output, keeping its metadata apart from what the participant wrote.
import { placeAt } from '../../common/places.js';
import type { OutputRecord } from '../../model/record.js';
import type { Comment } from '../../parser/markdown/comments.js';
import { type Line, linesOf, placeOfLine } from '../../parser/markdown/lines.js';
import { refuseMergeConflict } from '../records/conflicts.js';
import { hasAllLabels, openingLabel } from '../records/markers.js';
import { RecordReader } from '../records/record-reader.js';
import { completeRecord, noteComments } from '../records/records.js';
import type { Glossary } from '../text/glossary.js';
import type { ReadRecord } from '../text/passages.js';
import { withoutFrame } from './frames.js';
import { ASIDE, OutputReader, WRAPPER } from './output-reader.js';
import { partsOf } from './parts.js';
import { replyOf } from './reply.js';

export interface ReadOutput extends ReadRecord, OutputRecord {
  /** These are the lines of the reply that say more than how the run went. */
  body: Line[];
}

export function readOutput(file: string, text: string, glossary: Glossary): ReadOutput {
  const comments: Comment[] = [];
  const lines = linesOf(withoutFrame(text), comments);
  const reader = new RecordReader('output', placeOfLine(file, lines[0]), glossary);
  const output = new OutputReader(reader, glossary, lines.at(-1)?.number ?? 0);
  const parts = partsOf(lines, glossary);
  for (const part of parts) output.readPart(part);
  refuseMergeConflict(text, lines, reader.metadataRanges);

  const { marks } = output;
  const own = lines.filter(({ number }) => marks[number] !== WRAPPER);
  output.readReply(own);
  noteComments(reader, comments);
  const record = completeRecord(reader.record);

  const heading = parts[0]?.heading;
  const unfenced = lines.filter(({ role }) => role !== 'open' && role !== 'close');
  const opening = openingLabel(file, unfenced) ?? openingLabel(file, own);
  record.labels = { complete: hasAllLabels(text, lines), opening };
  const { start } = record;
  const emptyAt = heading
    ? placeOfLine(file, heading)
    : placeAt(file, start.line, start.column, start.endColumn - start.column);
  const { reply, body } = replyOf(record, own, (line) => marks[line.number] === ASIDE, emptyAt);
  if (reply.nonReply?.kind === 'stop')
    record.stop ??= { status: reply.nonReply.text, place: reply.nonReply.place };
  return Object.assign(record, { reply, body, text });
}
