import type { Field } from '../model/fields.js';
import type { RunRecord } from '../model/record.js';
import { labelledIn } from './statements.js';

/** With one of these values, a carrier says that its reply is not evidence. */
export const ADMISSIONS: [Field, isAdmission: (value: string) => boolean][] = [
  ['simulation_only', (value) => value === 'true'],
  ['result_author', (value) => value === 'operator'],
  ['canonical_artifact_received', (value) => value === 'false'],
  ['source_material_received', (value) => value === 'false'],
  ['execution_status', (value) => value.startsWith('blocked') || value === 'failed'],
];

/** Returns the numbers of the lines in which a result says that it is not evidence. */
export function admittingLinesIn(record: RunRecord | undefined): number[] {
  if (!record) return [];
  const lines = record.labels.opening ? [record.labels.opening.line] : [];
  for (const [field, isAdmission] of ADMISSIONS) {
    for (const { value, place } of labelledIn(record, field))
      if (isAdmission(value)) lines.push(place.line);
  }
  return lines;
}
