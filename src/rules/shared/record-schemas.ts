import type { Field } from '../../model/fields.js';
import { type RunRecord, statementIn } from '../../model/record.js';
import { asData } from '../../model/vocabulary.js';
import type { Validator } from '../../schemas/validators.js';

/** Which of some fields a record's schema requires and does not find in it. */
export function fieldsLackedBy(record: RunRecord, fields: readonly Field[], validate: Validator): Field[] {
  const data: Record<string, unknown> = {};
  for (const field of fields) {
    const statement = statementIn(record, field);
    if (statement) data[field] = asData(statement.value);
  }
  if (validate(data)) return [];
  return fields.filter((field) => validate.errors?.some(({ params }) => params.missingProperty === field));
}
