import type { Statement } from './record.js';
import { type RunClaims, said } from './run.js';

export const UUID = '[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}';
const WHOLE_UUID = new RegExp(`^${UUID}$`, 'i');

export const isUuid = (id: string): boolean => WHOLE_UUID.test(id);
export const isAgentPath = (id: string): boolean => id.startsWith('/root/');

/** An id that a platform gave to one thread or subagent, as opposed to an agent's name. */
export const isInstanceId = (id: string): boolean => isAgentPath(id) || /(?=[a-f]*\d)[0-9a-f]{7}/i.test(id);

/** The time at which a UUIDv7 was made. */
export const timeOfId = (id: string): number | undefined =>
  isUuid(id) && id[14] === '7' ? parseInt(id.slice(0, 8) + id.slice(9, 13), 16) : undefined;

/** The statements that give an id. A native agent's name is not one: every call of that agent shares it. */
export const idsAmong = (run: RunClaims, statements: readonly Statement[]): Statement[] =>
  statements.filter(({ value }) => value !== '' && (run.mode !== 'native_agent_id' || isInstanceId(value)));

/** The ids of the run's own carrier. A subagent may know only its parent's session, so `agent_id` decides. */
export function carrierIds(run: RunClaims): Statement[] {
  const ids = idsAmong(run, run.carrierStatements);
  const agentIds = ids.filter((statement) => statement.field === 'agent_id' && !statement.againstOnly);
  return agentIds.length > 0 ? agentIds : ids;
}

export const operatorIds = (run: RunClaims): Statement[] =>
  said(run, 'orchestrator_thread_id').filter(({ value }) => value !== '');
