// Settles the subject, polarity and basis of a labelled value, by the scope that it is in.
import { RESOLUTION } from '../../language/lexicon/index.js';
import { CARRIER_ID_FIELDS, FIELDS, type Field } from '../../model/fields.js';
import type { Statement } from '../../model/statement.js';
import type { Label } from '../text/labels.js';
import type { ReadRecord } from '../text/passages.js';
import { type Scope, isOpaque } from './scopes.js';

/** With these values, a field admits that no separate participant gave the result. */
export const ADMITTING_VALUES: ReadonlyMap<Field, string> = new Map([
  ['simulation_only', 'true'],
  ['execution_status', 'simulation_only'],
  ['result_author', 'operator'],
]);

const isAdmission = ({ field, value }: Statement): boolean => ADMITTING_VALUES.get(field) === value;

/** An embedded input that names a participant or run of its own is another run's record. */
function isInEmbeddedRecord({ within }: Scope, record: ReadRecord): boolean {
  if (within !== 'embedded_inputs') return false;
  return record.passages.some(
    ({ scope, field }) =>
      scope.within === within && (field === 'participant_id' || field === 'run_id'),
  );
}

/**
 * A word such as "status" in a group that is not known to describe the run may be about anything.
 */
function isUnclaimed({ field, paths, value }: Statement, label: Label, scope: Scope): boolean {
  const isOfReturn = field === 'source' || field === 'simulation_only' || value === 'returned';
  if (isOfReturn && scope.isEdge) return false;
  const isInOtherGroup = scope.isGuessed === true || scope.within !== undefined;
  return (
    isInOtherGroup &&
    label.firmness === 'everyday' &&
    !paths?.length &&
    !value.startsWith('blocked_')
  );
}

/**
 * Adjusts a new statement to its scope. A guess about the scope may give an ordinary statement to
 * another subject, but never an admission.
 */
export function settleBearing(
  statement: Statement,
  label: Label,
  scope: Scope,
  record: ReadRecord,
): void {
  const { field } = statement;
  const mayAdmit = !scope.isElsewhere && !scope.isHedged;
  if (mayAdmit && isAdmission(statement) && !isInEmbeddedRecord(scope, record)) return;
  if (scope.subject === 'operator' && CARRIER_ID_FIELDS.includes(field)) {
    statement.field = 'orchestrator_thread_id';
    return;
  }

  // The files and sections that are listed under a task still belong to the run.
  const { kind } = FIELDS[field];
  const isPart = (kind === 'section' || kind === 'paths') && scope.within !== 'embedded_inputs';
  if (scope.isHedged || (isOpaque(scope) && !isPart)) statement.polarity = 'unasserted';

  const isRowOfSteps = kind === 'section' && scope.subject === 'other' && record.kind === 'skill';
  if (!scope.isElsewhere && (isRowOfSteps || field === 'orchestrator_thread_id')) return;
  // The agent that a platform says it ran can count against the run, so it keeps its weight in any
  // group.
  const isResolvedAgent = field === 'native_agent_id' && RESOLUTION.test(label.words);
  if (scope.isGuessed && !isResolvedAgent) statement.basis = 'mention';
  if (statement.subject !== 'run') return;
  statement.subject =
    scope.subject === 'run' && isUnclaimed(statement, label, scope) ? 'other' : scope.subject;
}
