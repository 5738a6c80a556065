// A prompt, a log or any other file in a run is read only for what it may admit.
import { MAY_ADMIT_IN_OTHER_FILE, SET_ASIDE_FILE } from '../language/lexicon/index.js';
import { BrokenSyntaxError, UnreadableError } from '../model/errors.js';
import { type RunRecord, statementsIn } from '../model/record.js';
import type { Glossary } from './glossary.js';
import type { ReadOutput } from './output.js';
import type { ReadRecord } from './passages.js';
import { readJsonRecord, readMarkdownRecord } from './records.js';

/** Its name says that it holds an earlier attempt's reply or log. */
export const isSetAsideName = (name: string): boolean => SET_ASIDE_FILE.test(name);

export function readOtherFile(file: string, text: string, glossary: Glossary): ReadRecord | undefined {
  if (!MAY_ADMIT_IN_OTHER_FILE.test(text)) return undefined;
  try {
    return /\.json$/i.test(file)
      ? readJsonRecord('other', file, text, glossary)
      : readMarkdownRecord('other', file, text, glossary);
  } catch (error) {
    if (error instanceof BrokenSyntaxError) return readMarkdownRecord('other', file, text, glossary);
    if (error instanceof UnreadableError) return undefined;
    throw error;
  }
}

const admits = (record: RunRecord, subjects: string[]): boolean =>
  [
    ...statementsIn(record, 'result_author'),
    ...statementsIn(record, 'simulation_only'),
    ...statementsIn(record, 'execution_status'),
  ].some(
    ({ value, subject, polarity }) =>
      ['operator', 'true', 'simulation_only'].includes(value) && subjects.includes(subject) && polarity === 'asserted',
  );

/** Whether a reply was set aside as role-play: by its own words, or by what the run's records say of an earlier attempt. */
export function isWithdrawnRolePlay(reply: ReadOutput, records: readonly RunRecord[]): boolean {
  const ranInline = statementsIn(reply, 'thread_id').some(({ shortfall }) => shortfall === 'own-session');
  return (
    ranInline ||
    reply.labels.opening !== undefined ||
    admits(reply, ['run', 'earlier']) ||
    records.some((record) => admits(record, ['earlier']))
  );
}
