import { resolve } from '../common/paths.js';
import type { Report, ReportedFinding, RunResult, Summary } from '../model/report.js';
import { isAccepted } from '../queries/words.js';
import type { OpenProjects } from '../session/open-projects.js';
import type { Selection } from '../session/selection.js';
import { applyBaseline } from './baseline.js';
import { reportedFindingOf, resultOf } from './results.js';
import { shownIn } from './shown.js';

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

function distinctFindings(findings: ReportedFinding[]): ReportedFinding[] {
  const byKey = new Map<string, ReportedFinding>();
  for (const finding of findings) {
    const key = JSON.stringify({ ...finding, severity: undefined });
    if (byKey.get(key)?.severity !== 'error') byKey.set(key, finding);
  }
  return [...byKey.values()];
}

/** Returns the report on some runs, without what the config and the baseline leave out. */
export function reportOn(
  projects: OpenProjects,
  selections: Selection[],
  useBaseline = true,
): Report {
  const { show } = projects;
  let runs: RunResult[] = [];
  let findings: ReportedFinding[] = [];
  const baselines = new Map<string, BaselineUse>();
  for (const selection of selections) {
    const { tree, project } = selection.judgement;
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
    for (const run of shown.runs) runs.push(resultOf(run, tree, show));
    for (const finding of applied?.fresh ?? shown.findings) {
      findings.push(reportedFindingOf(finding, show));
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
  };
}
