// A prompt, a log or any other file in a run is read only for what it may admit.
import { BrokenSyntaxError, UnreadableError } from '../../common/errors.js';
import { JSON_FILE } from '../../common/patterns.js';
import { MAY_ADMIT_IN_OTHER_FILE, SET_ASIDE_FILE } from '../../language/lexicon/index.js';
import type { Field } from '../../model/fields.js';
import type { RunRecord } from '../../model/record.js';
import { statementsIn } from '../../queries/statements.js';
import type { ReadOutput } from '../output/output.js';
import { ADMITTING_VALUES } from '../records/bearing.js';
import { readJsonRecord, readMarkdownRecord } from '../records/records.js';
import type { Glossary } from '../text/glossary.js';
import type { ReadRecord } from '../text/passages.js';
import { isLog, readLog } from './logs.js';

/** Tells whether a file's name says that it holds an earlier attempt's reply or log. */
export const isSetAsideName = (name: string): boolean => SET_ASIDE_FILE.test(name);

/**
 * A file that is not a record can count against a run only in these fields, since it may be an
 * input or a report.
 */
const BELIEVED: readonly Field[] = [
  'simulation_only',
  'result_author',
  'orchestrator_thread_id',
  'carrier_launched',
];

function recordOf(file: string, text: string, glossary: Glossary): ReadRecord {
  try {
    if (JSON_FILE.test(file)) return readJsonRecord('other', file, text, glossary);
  } catch (error) {
    if (!(error instanceof BrokenSyntaxError)) throw error;
  }
  return readMarkdownRecord('other', file, text, glossary);
}

export function readOtherFile(
  file: string,
  text: string,
  glossary: Glossary,
): ReadRecord | undefined {
  if (!isLog(file) && !MAY_ADMIT_IN_OTHER_FILE.test(text)) return undefined;
  try {
    const record = recordOf(file, text, glossary);
    for (const [field, statements] of record.statements) {
      // The ids of attempts that failed are kept too.
      const kept = BELIEVED.includes(field)
        ? statements
        : statements.filter(({ attempt, subject }) => attempt && subject === 'earlier');
      record.statements.set(field, kept);
    }
    if (isLog(file)) readLog(record, text, glossary);
    return record;
  } catch (error) {
    if (error instanceof UnreadableError) return undefined;
    throw error;
  }
}

const admits = (record: RunRecord, subjects: string[]): boolean =>
  [...ADMITTING_VALUES.keys()]
    .flatMap((field) => statementsIn(record, field))
    .some(
      ({ value, subject, polarity }) =>
        [...ADMITTING_VALUES.values()].includes(value) &&
        subjects.includes(subject) &&
        polarity === 'asserted',
    );

/**
 * Tells whether a reply was set aside as role-play, by its own words or by what the run's records
 * say of an earlier attempt.
 */
export function isWithdrawnRolePlay(reply: ReadOutput, records: readonly RunRecord[]): boolean {
  const ranInline = statementsIn(reply, 'thread_id').some(
    ({ shortfall }) => shortfall === 'own-session',
  );
  return (
    ranInline ||
    reply.labels.opening !== undefined ||
    admits(reply, ['run', 'earlier']) ||
    records.some((record) => admits(record, ['earlier']))
  );
}
