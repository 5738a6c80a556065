import type {
  Corroboration,
  CorroborationStatus,
  TranscriptChecks,
} from '../model/corroboration.js';
import type { Statement } from '../model/statement.js';
import { isAgentPath } from '../queries/carrier-ids.js';
import { isOperatorWork, isThreadCarrier } from '../queries/run-kinds.js';
import type { Glossary } from '../evidence/text/glossary.js';
import type { LoadedRun } from '../workspace/load-run.js';
import type { FileSource } from '../workspace/source.js';
import { type CarrierChecks, checkCarrier, withoutCarrier } from './checks/carrier.js';
import { notOperator } from './checks/not-operator.js';
import { Claims } from './claims.js';
import type { Library } from './library.js';
import { operatorsOf, subagentsOf, threadsAtPath } from './relatives.js';

const BEST_FIRST: CorroborationStatus[] = ['corroborated', 'unverified', 'contradicted'];

/** This is what it takes to check the runs of one project. */
export interface Inquiry {
  library: Library;
  /** ccpelint was called from these threads. */
  callers: readonly string[];
  root: string;
  source: FileSource;
  glossary: Glossary;
}

function statusOf(checks: TranscriptChecks): CorroborationStatus {
  const results = Object.values(checks).map(({ result }) => result);
  if (results.includes('failed')) return 'contradicted';
  return results.includes('unverified') ? 'unverified' : 'corroborated';
}

/** Of several threads that may be the carrier, one that produced the reply is. */
function likeliestOf(candidates: CarrierChecks[]): CarrierChecks | undefined {
  const authors = candidates.filter(({ isAuthor }) => isAuthor);
  const pool = authors.length > 0 ? authors : candidates;
  return BEST_FIRST.flatMap((status) =>
    pool.filter(({ checks }) => statusOf(checks) === status),
  )[0];
}

const carrierIdsOf = (run: LoadedRun): Statement[] => [
  ...run.carriers,
  ...run.turns.flatMap(({ session }) => session ?? []),
];

function whyNotFound(run: LoadedRun): string {
  if (carrierIdsOf(run).length > 0 && isThreadCarrier(run))
    return "No transcript with the carrier's id is here; it may have expired, or be elsewhere.";
  return 'The run names no thread of Claude Code or Codex whose transcript is here.';
}

function findCarrier(
  { library, root }: Inquiry,
  claims: Claims,
  operators: string[],
): CarrierChecks {
  const { run } = claims;
  const check = (id: string): CarrierChecks => checkCarrier(library, claims, id);
  const written = [...new Set(carrierIdsOf(run).map(({ value }) => value))];
  const ids = written.filter((id) => !isAgentPath(id) && library.has(id, operators));
  const named = ids.map((id) => check(library.catalog.filesOf(id)[0]?.id ?? id));
  const own = likeliestOf(named);
  if (own?.checks.separate.result === 'passed' && own.isAuthor) return own;

  const atPaths = written
    .filter(isAgentPath)
    .flatMap((path) => threadsAtPath(library, path, operators, root));
  if (operators.length > 0) named.push(...atPaths.map(check));
  // A subagent may give its parent's id, and a native agent only its name. These threads are
  // guesses, so one counts only if it produced the reply.
  const parents =
    written.length === 0 && run.mode === 'native_agent_id'
      ? operators
      : written.filter((id) => !isAgentPath(id));
  const guesses = [
    ...(operators.length > 0 ? [] : atPaths),
    ...parents.flatMap((id) => subagentsOf(library, id)),
  ];
  const authors = guesses.map(check).filter(({ isAuthor }) => isAuthor);
  return likeliestOf(authors) ?? likeliestOf(named) ?? withoutCarrier(whyNotFound(run));
}

/** Checks a run against the transcripts of its carrier and its operator. */
export function corroborate(inquiry: Inquiry, run: LoadedRun): Corroboration {
  const { library, callers, source, glossary } = inquiry;
  const { output } = run;
  const exempt = (reason: string): Corroboration => ({
    status: 'unverified',
    checks: withoutCarrier(reason).checks,
  });
  if (isOperatorWork(run) || run.skill)
    return exempt("A skill or a synthesis is the operator's own work.");
  if (!output || output.reply.nonReply || run.declaredVerdict !== undefined)
    return exempt('The run has no result to check.');

  const claims = new Claims(run, output, glossary, source);
  const operators = operatorsOf(library, run, callers);
  const carrier = findCarrier(inquiry, claims, operators);
  const operatorCheck = notOperator(library, claims, [
    ...new Set([...operators, ...(carrier.parent ? [carrier.parent] : [])]),
  ]);
  const checks = { ...carrier.checks, ...(operatorCheck && { notOperator: operatorCheck }) };
  const isProven = carrier.isAuthor && checks.separate.result === 'passed';
  return {
    status: statusOf(checks),
    checks,
    place: carrier.place ?? carrierIdsOf(run)[0]?.place ?? output.reply.place,
    carrierId: isProven ? carrier.id : undefined,
  };
}
