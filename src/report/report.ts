import { resolve } from '../common/paths.js';
import type { Lineage } from '../engine/reliance/lineage.js';
import type { Report, ReportedFinding, RunResult, Summary } from '../model/report.js';
import type { RuleId } from '../model/rule-ids.js';
import { isAccepted } from '../queries/words.js';
import type { OpenProjects } from '../session/open-projects.js';
import { relianceOn } from '../session/reliance.js';
import type { Selection } from '../session/selection.js';
import { applyBaseline } from './baseline.js';
import { reportedFindingOf, resultOf } from './results.js';
import { type ShownFinding, shownIn } from './shown.js';

export interface ReportOptions {
  baseline?: boolean;
  freshness?: boolean;
}

const REWRITE_RULE: RuleId = 'evidence-rewritten';

type BaselineUse = NonNullable<Report['baseline']>;

const totalOf = (uses: BaselineUse[]): BaselineUse => ({
  hidden: uses.reduce((sum, { hidden }) => sum + hidden, 0),
  stale: uses.flatMap(({ stale }) => stale),
});

function summarize(runs: readonly RunResult[], findings: readonly ReportedFinding[]): Summary {
  const verdicts = { formal: 0, synthesis: 0, simulation: 0, blocked: 0, rejected: 0 };
  for (const run of runs) verdicts[run.verdict]++;
  const errors = findings.filter((finding) => finding.severity === 'error').length;
  return { runs: runs.length, errors, warnings: findings.length - errors, verdicts };
}

/** A change may be compared in several ways. A run that any of them refuses is shown as refused. */
function distinctRuns(runs: RunResult[]): RunResult[] {
  const byPath = new Map<string, RunResult>();
  for (const run of runs) {
    const known = byPath.get(run.path);
    if (!known || (isAccepted(known.verdict) && !isAccepted(run.verdict)))
      byPath.set(run.path, run);
  }
  return [...byPath.values()];
}

const keyOf = (finding: ReportedFinding): string =>
  JSON.stringify({ ...finding, severity: undefined });

/** What was wrong with a run that has been redone is history, unless history itself was altered. */
function isHistory({ finding, run }: ShownFinding, { succession }: Lineage): boolean {
  if (!run || finding.ruleId === REWRITE_RULE || finding.isInternalFault) return false;
  return succession.isSuperseded(run);
}

function distinctFindings(findings: ReportedFinding[]): ReportedFinding[] {
  const byKey = new Map<string, ReportedFinding>();
  for (const finding of findings) {
    const key = keyOf(finding);
    if (byKey.get(key)?.severity !== 'error') byKey.set(key, finding);
  }
  return [...byKey.values()];
}

/** Returns the report on some runs, without what the config and the baseline leave out. */
export function reportOn(
  projects: OpenProjects,
  selections: Selection[],
  { baseline: useBaseline = true, freshness = true }: ReportOptions,
): Report {
  const { show } = projects;
  let runs: RunResult[] = [];
  let findings: ReportedFinding[] = [];
  const superseded = new Set<string>();
  const baselines = new Map<string, BaselineUse>();
  for (const selection of selections) {
    const { project, lineage } = selection.judgement;
    const shown = shownIn(selection);
    const applied = useBaseline ? applyBaseline(projects, selection, shown.findings) : undefined;
    if (applied) {
      const hidden = shown.findings.length - applied.fresh.length;
      const stale = applied.stale.map(({ file, ruleId }) => ({
        file: show(resolve(project.root, file)),
        ruleId,
      }));
      if (!baselines.has(project.root)) baselines.set(project.root, { hidden, stale });
    }
    const reliance = relianceOn({ ...selection, runs: shown.runs });
    for (const run of shown.runs) runs.push(resultOf(run, reliance, show, freshness));
    for (const finding of applied?.fresh ?? shown.findings) {
      if (isHistory(finding, lineage)) superseded.add(keyOf(reportedFindingOf(finding, show)));
      else findings.push(reportedFindingOf(finding, show));
    }
  }
  if (new Set(selections.map(({ reader }) => reader.root)).size < selections.length) {
    runs = distinctRuns(runs);
    findings = distinctFindings(findings);
  }
  const summary = summarize(runs, findings);
  return {
    version: 1,
    summary,
    runs,
    findings,
    ...(baselines.size > 0 && { baseline: totalOf([...baselines.values()]) }),
    ...(superseded.size > 0 && { superseded: { hidden: superseded.size } }),
  };
}
