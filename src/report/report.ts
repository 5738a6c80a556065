import { resolve } from '../common/paths.js';
import type { Report, ReportedFinding, RunResult, Summary } from '../model/report.js';
import type { OpenProjects } from '../session/open-projects.js';
import type { Selection } from '../session/selection.js';
import { applyBaseline } from './baseline.js';
import { reportedFindingOf, resultOf } from './results.js';
import { shownIn } from './shown.js';

function summarize(runs: readonly RunResult[], findings: readonly ReportedFinding[]): Summary {
  const verdicts = { formal: 0, synthesis: 0, simulation: 0, blocked: 0, rejected: 0 };
  for (const run of runs) verdicts[run.verdict]++;
  const errors = findings.filter((finding) => finding.severity === 'error').length;
  return { runs: runs.length, errors, warnings: findings.length - errors, verdicts };
}

/** Returns the report on some runs, without what the config and the baseline leave out. */
export function reportOn(
  projects: OpenProjects,
  selections: Selection[],
  useBaseline = true,
): Report {
  const { show } = projects;
  const runs: RunResult[] = [];
  const findings: ReportedFinding[] = [];
  let baseline: Report['baseline'];
  for (const selection of selections) {
    const { tree, project } = selection.judgement;
    const shown = shownIn(selection);
    const applied = useBaseline ? applyBaseline(projects, selection, shown.findings) : undefined;
    if (applied) {
      baseline ??= { hidden: 0, stale: [] };
      baseline.hidden += shown.findings.length - applied.fresh.length;
      for (const { file, ruleId } of applied.stale) {
        baseline.stale.push({ file: show(resolve(project.root, file)), ruleId });
      }
    }
    for (const run of shown.runs) runs.push(resultOf(run, tree, show));
    for (const finding of applied?.fresh ?? shown.findings) {
      findings.push(reportedFindingOf(finding, show));
    }
  }
  const summary = summarize(runs, findings);
  return { version: 1, summary, runs, findings, ...(baseline && { baseline }) };
}
