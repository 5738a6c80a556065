// Several threads may be a run's carrier. Each is checked, and the likeliest is taken.
import type { CorroborationStatus } from '../model/corroboration.js';
import type { Statement } from '../model/statement.js';
import { isAgentPath } from '../queries/carrier-ids.js';
import { isThreadCarrier } from '../queries/run-kinds.js';
import type { LoadedRun } from '../workspace/load-run.js';
import { type CarrierChecks, checkCarrier, withoutCarrier } from './checks/carrier.js';
import { statusOf } from './checks/outcomes.js';
import type { Claims } from './claims.js';
import type { Library } from './library.js';
import { subagentsOf, threadsAtPath } from './relatives.js';

const BEST_FIRST: CorroborationStatus[] = ['corroborated', 'unverified', 'contradicted'];

export const carrierIdsOf = (run: LoadedRun): Statement[] => [
  ...run.carriers,
  ...run.turns.flatMap(({ session }) => session ?? []),
];

function likeliestOf(candidates: CarrierChecks[]): CarrierChecks | undefined {
  const authors = candidates.filter(({ isAuthor }) => isAuthor);
  const pool = authors.length > 0 ? authors : candidates;
  return BEST_FIRST.flatMap((status) =>
    pool.filter(({ checks }) => statusOf(checks) === status),
  )[0];
}

function whyNotFound(run: LoadedRun): string {
  if (carrierIdsOf(run).length > 0 && isThreadCarrier(run))
    return "No transcript with the carrier's id is here; it may have expired, or be elsewhere.";
  return 'The run names no thread of Claude Code or Codex whose transcript is here.';
}

export function findCarrier(
  library: Library,
  claims: Claims,
  operators: string[],
  root: string,
): CarrierChecks {
  const { run } = claims;
  const checksOf = (threads: string[]): CarrierChecks[] =>
    threads.map((id) => checkCarrier(library, claims, id));
  const written = [...new Set(carrierIdsOf(run).map(({ value }) => value))];
  const ids = written.filter((id) => !isAgentPath(id));

  const byId = checksOf(ids.flatMap((id) => library.catalog.filesOf(id, operators)[0]?.id ?? []));
  const likeliest = likeliestOf(byId);
  if (likeliest?.checks.separate.result === 'passed' && likeliest.isAuthor) return likeliest;

  const byPath = checksOf(
    written.filter(isAgentPath).flatMap((path) => threadsAtPath(library, path, operators, root)),
  );
  // A subagent may give its parent's id, and a native agent only its name.
  const parents = written.length === 0 && run.mode === 'native_agent_id' ? operators : ids;
  const subagents = checksOf(parents.flatMap((id) => subagentsOf(library, id)));

  // Every session has the same paths, so without an operator a path is only a guess too.
  const [named, guessed] =
    operators.length > 0 ? [[...byId, ...byPath], subagents] : [byId, [...byPath, ...subagents]];
  return (
    likeliestOf(guessed.filter(({ isAuthor }) => isAuthor)) ??
    likeliestOf(named) ??
    withoutCarrier(whyNotFound(run))
  );
}
