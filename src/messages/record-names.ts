import { type Field, SKILL_KEYS } from '../model/fields.js';
import { basename } from '../model/paths.js';
import type { RecordKind, RunRecord, Statement } from '../model/record.js';

const NOUNS: Record<RecordKind, string> = {
  packet: 'The packet',
  output: 'The output',
  skill: 'The skill record',
  notes: 'The notes file',
};

export const nounFor = (record: RunRecord): string => NOUNS[record.kind];

export const keyIn = (record: RunRecord, field: Field): string =>
  (record.kind === 'skill' && SKILL_KEYS[field]) || field;

export const fileOf = (statement: Statement): string => basename(statement.place.file);
