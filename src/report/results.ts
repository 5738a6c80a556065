// These functions give findings and runs the shape that the JSON report has.
import { type JudgedRun, rejectionsOf } from '../engine/judge.js';
import type { WeighedApproval } from '../engine/reliance/approvals.js';
import type { Finding } from '../model/finding.js';
import type { Place, ShowPath } from '../model/place.js';
import type { BriefFinding, ReportedFinding, RunResult } from '../model/report.js';
import type { RunSummary } from '../model/run-summary.js';
import { dateOf } from '../queries/run-order.js';
import { RULE_BY_ID } from '../rules/by-id.js';
import { sourcesOf } from '../rules/shared/lineage.js';
import type { Reliance } from '../session/reliance.js';
import type { ShownFinding } from './shown.js';

export const withShownFile = <Item extends Place>(item: Item, show: ShowPath): Item => ({
  ...item,
  file: show(item.file),
});

/** The keys are listed so that they come out in one order, with nothing else among them. */
const shownPlace = ({ file, line, column, endLine, endColumn }: Place, show: ShowPath): Place => ({
  file: show(file),
  line,
  column,
  endLine,
  endColumn,
});

export function reportedFindingOf(
  { finding, severity, run }: ShownFinding,
  show: ShowPath,
): ReportedFinding {
  const { ruleId, message, help, place, related = [] } = finding;
  return {
    ruleId,
    severity,
    message,
    help,
    run: run ? show(run.path) : null,
    ...shownPlace(place, show),
    related: related.map((each) => ({ ...shownPlace(each, show), message: each.message })),
  };
}

export function briefFindingOf(finding: Finding, show: ShowPath): BriefFinding {
  const { ruleId, message, help, place } = finding;
  return { ruleId, message, help, ...shownPlace(place, show) };
}

function findingsBehindVerdict(run: JudgedRun): Finding[] {
  if (run.verdict === 'rejected') return rejectionsOf(run);
  return run.findings.filter(({ ruleId }) => RULE_BY_ID[ruleId].explainsVerdict);
}

function freshnessIn(
  run: RunSummary,
  reliance: Reliance,
  show: ShowPath,
  withFreshness: boolean,
): Pick<RunResult, 'freshness' | 'staleBecause' | 'supersededBy'> {
  const successors = reliance.judgement.lineage.succession.successorsOf(run);
  if (successors.length > 0)
    return { freshness: 'superseded', supersededBy: successors.map(({ path }) => show(path)) };
  if (!withFreshness) return {};
  const { freshness, reasons } = reliance.freshnessOf(run);
  if (reasons.length === 0) return { freshness };
  const staleBecause = reasons.map(({ kind, path, takenBy }) => ({
    kind,
    path: show(path),
    takenBy: show(takenBy),
  }));
  return { freshness, staleBecause };
}

/** A signed approval speaks for the transcripts only where this machine has none of the carrier. */
function witnessesOf(
  { corroboration }: RunSummary,
  weighed: WeighedApproval | undefined,
): Pick<RunResult, 'approval' | 'corroboration' | 'transcriptChecks'> {
  const { transcripts: signed, ...approval } = weighed ?? {};
  const isSeenHere =
    corroboration?.status === 'contradicted' || corroboration?.checks.found.result === 'passed';
  const isCarried = !isSeenHere && signed?.status === 'corroborated';
  const record = isCarried ? signed : corroboration;
  return {
    ...(weighed && {
      approval: {
        ...approval,
        state: weighed.state,
        ...(isCarried && { carriesCorroboration: true }),
      },
    }),
    ...(record && { corroboration: record.status, transcriptChecks: record.checks }),
  };
}

/** Without freshness, no input is digested. */
export function resultOf(
  run: JudgedRun,
  reliance: Reliance,
  show: ShowPath,
  withFreshness = true,
): RunResult {
  const { summary, verdict, unchecked } = run;
  const findings = findingsBehindVerdict(run);
  const sources = sourcesOf(summary, reliance.judgement.tree);
  const inputs = sources.flatMap((source) => source.run?.path ?? []);
  return {
    path: show(summary.path),
    participantId: summary.participantId ?? null,
    runId: summary.runId ?? null,
    mode: summary.mode ?? null,
    verdict,
    reasons: [...new Set(findings.map(({ ruleId }) => ruleId))],
    causes: findings.map((finding) => briefFindingOf(finding, show)),
    unchecked,
    inputs: [...new Set(inputs)].map(show),
    workflow: summary.workflow ?? null,
    stage: summary.stage ?? null,
    date: dateOf(summary) ?? null,
    ...freshnessIn(summary, reliance, show, withFreshness),
    ...witnessesOf(summary, reliance.approvalOf(summary)),
  };
}
