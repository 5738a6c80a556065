import type { Field } from '../../model/fields.js';
import type { Run } from '../../model/run.js';
import type { Statement } from '../../model/statement.js';
import { isOwn, statementsIn } from '../../queries/statements.js';

/** Returns the values under a field's own label that could not be read as that field. */
export function invalidStatementsOf({ records }: Run, field: Field): Statement[] {
  const invalid: Statement[] = [];
  for (const record of records) {
    for (const statement of statementsIn(record, field))
      if (statement.state === 'invalid' && statement.basis === 'label' && isOwn(statement))
        invalid.push(statement);
  }
  return invalid;
}
