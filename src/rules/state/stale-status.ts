import type { Run } from '../../model/run.js';
import type { Statement } from '../../model/statement.js';
import { counts, statementIn, statementsIn } from '../../queries/statements.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

/** Returns the status at which a packet was left, if the output says `returned`. */
export function staleStatusOf({ packet, output }: Run): Statement | undefined {
  if (statementIn(output, 'execution_status')?.value !== 'returned') return undefined;
  const statuses = statementsIn(packet, 'execution_status').filter(
    (each) => counts(each) && each.basis === 'label',
  );
  if (statuses.some(({ value }) => value === 'returned')) return undefined;
  return statuses.find(({ value }) => value !== 'failed' && value !== 'simulation_only');
}

export const staleStatus: RunRule = {
  id: 'stale-status',
  scope: 'run',
  when: 'with-result',
  level: 'warning',
  summary: 'The output says `returned`, and the packet still says `prepared`, `sent` or `blocked`.',
  basis: [packetProtocol('4.2')],
  why: 'Someone who reads only the packet will take the run for unfinished.',
  remedy: "`ccpelint --fix` brings the packet's status up to date.",
  examples: [{ title: 'The packet was left at sent', packet: { execution_status: 'sent' } }],
  check(run) {
    const stale = staleStatusOf(run);
    const returned = statementIn(run.output, 'execution_status');
    if (!stale || !returned) return undefined;
    return {
      place: stale.place,
      message: `The packet still says ${stale.value}, but the output says returned.`,
      related: [related(returned.place, "the output's status")],
    };
  },
};
