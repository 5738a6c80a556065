import { basename } from '../common/paths.js';
import type { RunRecord } from '../model/record.js';
import type { RecordKind, Statement } from '../model/statement.js';

const NOUNS: Record<RecordKind, string> = {
  packet: 'The packet',
  output: 'The output',
  skill: 'The skill record',
  notes: 'The notes file',
};

export const nounFor = ({ kind, file }: RunRecord): string =>
  kind === 'other' ? basename(file) : NOUNS[kind];

/** Names the file that a statement comes from, as the subject of a sentence. */
export const originOf = ({ origin, place }: Statement): string =>
  origin === 'other' ? basename(place.file) : NOUNS[origin];

export const fileOf = (statement: Statement): string => basename(statement.place.file);
