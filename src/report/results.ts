// These functions give findings and runs the shape that the JSON report has.
import { type JudgedRun, rejectionsOf } from '../engine/judge.js';
import type { Finding } from '../model/finding.js';
import type { Place, ShowPath } from '../model/place.js';
import type { BriefFinding, ReportedFinding, RunResult } from '../model/report.js';
import { RULE_BY_ID } from '../rules/by-id.js';
import { sourcesOf } from '../rules/shared/lineage.js';
import type { Tree } from '../rules/tree.js';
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

export function resultOf(run: JudgedRun, tree: Tree, show: ShowPath): RunResult {
  const { summary, verdict, unchecked } = run;
  const findings = findingsBehindVerdict(run);
  const inputs = sourcesOf(summary, tree).flatMap((source) => source.run?.path ?? []);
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
    ...(summary.corroboration && {
      corroboration: summary.corroboration.status,
      transcriptChecks: summary.corroboration.checks,
    }),
  };
}
