import { CARRIER_ID_FIELDS, type Field } from '../../model/fields.js';
import type { Run } from '../../model/run.js';
import type { Statement } from '../../model/statement.js';
import {
  isOwn,
  statementOf,
  statementWith,
  statementsIn,
  statementsOf,
} from '../../queries/statements.js';

/** `carrier` shows that the operator was the carrier, and `operator` is its matching id, if any. */
export interface OperatorAsCarrier {
  carrier: Statement;
  operator?: Statement;
}

const ownStatementsOf = (run: Run, fields: readonly Field[]): Statement[] =>
  run.records
    .flatMap((record) => fields.flatMap((field) => statementsIn(record, field)))
    .filter(isOwn);

export function operatorAsCarrier(run: Run): OperatorAsCarrier | undefined {
  // A subagent that gave its parent's id may have been found by its transcript.
  for (const carrier of run.corroboration?.carrierId ? [] : run.carriers) {
    const operator = statementWith(run, 'orchestrator_thread_id', carrier.value);
    if (operator) return { carrier, operator };
  }
  const author = statementWith(run, 'result_author', 'operator');
  if (author && (run.hasResult || author.basis === 'label')) return { carrier: author };

  const hasId = run.carriers.some(({ againstOnly }) => !againstOnly);
  const isNamed =
    run.mode === 'native_agent_id' &&
    statementsOf(run, 'native_agent_id').some(({ basis }) => basis === 'label');
  const isFromOutside =
    run.carrierType === 'external_manual_participant' && statementOf(run, 'source') !== undefined;
  // Words such as "current session" count only where nothing else identifies a carrier.
  if (hasId || isNamed || isFromOutside) return undefined;
  const carrier = ownStatementsOf(run, CARRIER_ID_FIELDS).find(
    ({ shortfall }) => shortfall === 'own-session',
  );
  return carrier && { carrier };
}
