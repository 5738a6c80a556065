import type { Run } from '../model/run.js';
import type { Statement } from '../model/statement.js';
import { counts, statementIn, statementsIn } from './statements.js';

/** Returns the status at which a packet was left, if the output says `returned`. */
export function staleStatusOf({ packet, output }: Run): Statement | undefined {
  if (statementIn(output, 'execution_status')?.value !== 'returned') return undefined;
  const statuses = statementsIn(packet, 'execution_status').filter(
    (each) => counts(each) && each.basis === 'label',
  );
  if (statuses.some(({ value }) => value === 'returned')) return undefined;
  return statuses.find(({ value }) => value !== 'failed' && value !== 'simulation_only');
}
