import type { Field } from '../model/fields.js';
import type { Run } from '../model/run.js';
import type { Statement } from '../model/statement.js';
import { comparableMode } from './run-kinds.js';
import { comparedStatements } from './statements.js';
import { isSameName } from './words.js';

export type Conflict = [earlier: Statement, later: Statement];

function agreeOn(
  field: Field,
  one: Statement,
  other: Statement,
  { artifactIdentities }: Run,
): boolean {
  if (field === 'canonical_artifact_path')
    return artifactIdentities.get(one) === artifactIdentities.get(other);
  if (field === 'invocation_mode') return comparableMode(one.value) === comparableMode(other.value);
  if (field === 'run_id' || field === 'project_id') return isSameName(one.value, other.value);
  return one.value === other.value;
}

/** Returns the first two statements of a run that disagree on a field. */
export function conflictIn(run: Run, field: Field): Conflict | undefined {
  let first: Statement | undefined;
  for (const statement of comparedStatements(run, field)) {
    if (field === 'canonical_artifact_version' && statement.value === 'current') continue;
    first ??= statement;
    if (!agreeOn(field, first, statement, run)) return [first, statement];
  }
  return undefined;
}
