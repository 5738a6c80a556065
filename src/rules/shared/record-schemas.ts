import type { Field } from '../../model/fields.js';
import type { RunRecord } from '../../model/record.js';
import { statementIn } from '../../queries/statements.js';
import { asData } from '../../queries/words.js';
import type { Validator } from '../../schemas/validators.js';

/** Returns those of `fields` that a record's schema requires and that the record does not give. */
export function fieldsLackedBy(
  record: RunRecord,
  fields: readonly Field[],
  validate: Validator,
): Field[] {
  const data: Record<string, unknown> = {};
  for (const field of fields) {
    const statement = statementIn(record, field);
    if (statement) data[field] = asData(statement.value);
  }
  if (validate(data)) return [];
  return fields.filter((field) =>
    validate.errors?.some(({ params }) => params.missingProperty === field),
  );
}
