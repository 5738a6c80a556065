import { staleStatusOf } from '../../queries/stale-status.js';
import { statementIn } from '../../queries/statements.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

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
