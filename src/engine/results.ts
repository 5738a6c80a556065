import { compareText } from '../common/text.js';
import type { Corroboration } from '../model/corroboration.js';
import type { Place } from '../model/place.js';
import type { Cause, Finding, RunResult, Severity } from '../model/report.js';
import { RULE_BY_ID } from '../rules/index.js';
import type { Tree } from '../rules/rule.js';
import { sourcesOf } from '../rules/shared/lineage.js';
import type { Fault } from './check-run.js';
import type { JudgedRun } from './judge.js';

/** Turns an absolute path into the one that a report shows. */
export type ShowPath = (path: string) => string;

const shown = ({ file, line, column, endLine, endColumn }: Place, show: ShowPath): Place => ({
  file: show(file),
  line,
  column,
  endLine,
  endColumn,
});

export function findingOf(
  fault: Fault,
  severity: Severity,
  run: string | undefined,
  show: ShowPath,
): Finding {
  const { ruleId, message, help, place, related = [] } = fault;
  return {
    ruleId,
    severity,
    message,
    help: help ?? RULE_BY_ID.get(ruleId)!.remedy,
    run: run === undefined ? null : show(run),
    ...shown(place, show),
    related: related.map((each) => ({ ...shown(each, show), message: each.message })),
  };
}

export const byPlace = (one: Fault, other: Fault): number =>
  compareText(one.place.file, other.place.file) ||
  one.place.line - other.place.line ||
  one.place.column - other.place.column;

const STATE_RULES = new Set(['run-blocked', 'simulation-only', 'packet-only', 'prompt-only']);

/** The faults behind a verdict. */
function causesOf({ verdict, faults, inherited }: JudgedRun): Fault[] {
  if (verdict === 'rejected') return [...faults.filter(({ rejects }) => rejects), ...inherited];
  return faults.filter(({ ruleId }) => STATE_RULES.has(ruleId) || ruleId === 'unreadable-file');
}

export const shownCause = ({ ruleId, message, help, place }: Fault, show: ShowPath): Cause => ({
  ruleId,
  message,
  help: help ?? RULE_BY_ID.get(ruleId)!.remedy,
  ...shown(place, show),
});

function corroborationOf({ status, checks }: Corroboration, show: ShowPath): Partial<RunResult> {
  const shownChecks = Object.entries(checks).map(([name, check]) => [
    name,
    { ...check, file: check.file && show(check.file) },
  ]);
  return {
    corroboration: status,
    transcriptChecks: Object.fromEntries(shownChecks) as Corroboration['checks'],
  };
}

export function resultOf(run: JudgedRun, tree: Tree, show: ShowPath): RunResult {
  const { facts, verdict, unchecked } = run;
  const causes = causesOf(run).map((fault) => shownCause(fault, show));
  const inputs = sourcesOf(facts, tree).flatMap((source) =>
    source.run ? show(source.run.path) : [],
  );
  return {
    path: show(facts.path),
    participantId: facts.participantId ?? null,
    runId: facts.runId ?? null,
    mode: facts.mode ?? null,
    verdict,
    reasons: [...new Set(causes.map(({ ruleId }) => ruleId))],
    causes,
    unchecked,
    inputs: [...new Set(inputs)],
    ...(facts.corroboration && corroborationOf(facts.corroboration, show)),
  };
}
