// These functions find the statements that a record or a whole run has about a field.
import type { Field } from '../model/fields.js';
import type { Place } from '../model/place.js';
import type { RunRecord } from '../model/record.js';
import type { Evidence } from '../model/run.js';
import type { Statement } from '../model/statement.js';

/** Tells whether a statement is asserted of the run itself, even if its value is unreadable. */
export const isOwn = ({ subject, polarity }: Statement): boolean =>
  subject === 'run' && polarity === 'asserted';

export const counts = (statement: Statement): boolean =>
  statement.state === 'set' && isOwn(statement);

const NONE: readonly Statement[] = [];

/** Returns all of a record's statements of a field, whoever they are about. */
export const statementsIn = (record: RunRecord | undefined, field: Field): readonly Statement[] =>
  record?.statements.get(field) ?? NONE;

/** Returns the first statement with which a record itself gives a field a value, valid or not. */
export function statementIn(record: RunRecord | undefined, field: Field): Statement | undefined {
  for (const statement of statementsIn(record, field)) {
    const hasValue =
      statement.state === 'set' || (statement.state === 'invalid' && statement.basis === 'label');
    if (hasValue && isOwn(statement) && !statement.againstOnly) return statement;
  }
  return undefined;
}

/** Returns the values, valid or not, that a record gives itself under a field's label. */
export const labelledIn = (record: RunRecord, field: Field): Statement[] =>
  statementsIn(record, field).filter(
    (each) => each.basis === 'label' && each.state !== 'unset' && isOwn(each) && !each.againstOnly,
  );

/** Returns where to report a missing field: at its blank value, or else at the record's start. */
export const placeFor = (record: RunRecord, field: Field): Place =>
  statementsIn(record, field).find((statement) => isOwn(statement) && !statement.againstOnly)
    ?.place ?? record.start;

export const statementsOf = (
  run: Pick<Evidence, 'statements'>,
  field: Field,
): readonly Statement[] => run.statements.get(field) ?? NONE;

/** Returns the first statement of a field that may count in the run's favour. */
export const statementOf = (
  run: Pick<Evidence, 'statements'>,
  field: Field,
): Statement | undefined => statementsOf(run, field).find((statement) => !statement.againstOnly);

export const statementWith = (
  run: Pick<Evidence, 'statements'>,
  field: Field,
  value: string,
): Statement | undefined => statementsOf(run, field).find((statement) => statement.value === value);

/** Returns the statements that must agree. With several turns, each may differ from the run. */
export function comparedStatements(
  run: Pick<Evidence, 'statements' | 'turns'>,
  field: Field,
): readonly Statement[] {
  const all = statementsOf(run, field);
  if (!hasSeveralTurns(run) || field === 'participant_id' || field === 'canonical_artifact_path')
    return all;
  const own = all.filter(({ turn }) => !turn);
  return own.length === 0 && (field === 'invocation_mode' || field === 'carrier_type') ? all : own;
}

export const hasSeveralTurns = ({ turns }: Pick<Evidence, 'turns'>): boolean =>
  turns.some(({ type }) => type !== turns[0]?.type);
