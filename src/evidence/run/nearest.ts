// This file finds the line that came nearest to giving a fact, so that a finding never says that a
// file lacks something that a person can see in it.
import { placeAt } from '../../common/places.js';
import { NEAR_WORDS } from '../../language/lexicon/index.js';
import { CARRIER_ID_FIELDS, type Field } from '../../model/fields.js';
import type { OutputRecord } from '../../model/record.js';
import type { Nearest, Statement } from '../../model/statement.js';
import { placeOfText } from '../../parser/entry.js';
import { statementsIn } from '../../queries/statements.js';
import type { ReadRecord } from '../text/passages.js';

/** The reasons are listed from the most telling to the least. */
const REASONS: Nearest['reason'][] = ['unclear', 'quoted', 'unasserted', 'another', 'blank'];

export function reasonNotCounted({
  state,
  subject,
  polarity,
  againstOnly,
}: Statement): Exclude<Nearest['reason'], 'comment'> | undefined {
  if (state === 'unset') return 'blank';
  if (subject !== 'run') return 'another';
  if (polarity === 'unasserted') return 'unasserted';
  if (againstOnly) return 'quoted';
  return state === 'invalid' ? 'unclear' : undefined;
}

function nearestStatement(field: Field, records: ReadRecord[]): Nearest | undefined {
  const fields = field === 'thread_id' ? CARRIER_ID_FIELDS : [field];
  const statements = records.flatMap((record) =>
    fields.flatMap((each) => statementsIn(record, each)),
  );
  for (const reason of REASONS) {
    const found = statements.find((statement) => reasonNotCounted(statement) === reason);
    if (found) return { reason, text: found.text, place: found.place };
  }
  return undefined;
}

function nearestWords(
  field: Field,
  records: (ReadRecord & Partial<OutputRecord>)[],
): Nearest | undefined {
  const cue = NEAR_WORDS[field];
  if (!cue) return undefined;
  for (const { comments, file } of records) {
    const comment = comments.find(({ text }) => cue.test(text));
    if (comment)
      return { reason: 'comment', text: comment.text, place: placeAt(file, comment.line) };
  }
  for (const { passages, file } of records) {
    const unlabelled = passages.filter(
      ({ label, entry }) => !label?.fields.length && entry.level === 0,
    );
    const found = unlabelled.find(
      (passage) => passage.isOwn && !passage.scope.againstOnly && cue.test(passage.wording),
    );
    if (found)
      return { reason: 'unclear', text: found.wording, place: placeOfText(file, found.entry) };
  }
  for (const { reply, file } of records) {
    const line = reply?.lines.find(({ text }) => text.includes(field));
    if (line)
      return {
        reason: 'quoted',
        text: line.text,
        place: placeAt(file, line.number, 1, line.text.length),
      };
  }
  return undefined;
}

export const nearestTo = (field: Field, records: ReadRecord[]): Nearest | undefined =>
  nearestStatement(field, records) ?? nearestWords(field, records);
