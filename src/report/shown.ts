import { isWithin } from '../common/paths.js';
import { compareText } from '../common/text.js';
import type { JudgedRun } from '../engine/judge.js';
import type { Finding } from '../model/finding.js';
import type { Silenced } from '../model/record.js';
import type { Severity } from '../model/report.js';
import type { RunSummary } from '../model/run-summary.js';
import type { Selection } from '../session/selection.js';
import { DisplaySettings } from './severity.js';

export interface ShownFinding {
  finding: Finding;
  severity: Severity;
  /** A finding about the project has no run. */
  run?: RunSummary;
}

const byPlace = ({ place: one }: Finding, { place: other }: Finding): number =>
  compareText(one.file, other.file) || one.line - other.line || one.column - other.column;

function projectFindingsOf({ judgement, runs, targets, projectFindings }: Selection): Finding[] {
  if (projectFindings) return projectFindings;
  const { registry } = judgement.project;
  const isAskedAbout =
    runs.length > 0 || targets.some((target) => registry && isWithin(target, registry.file));
  return isAskedAbout ? judgement.findings : [];
}

/** Returns the runs and findings of a selection that the config lets a report show. */
export function shownIn(selection: Selection): { runs: JudgedRun[]; findings: ShownFinding[] } {
  const { project } = selection.judgement;
  const settings = new DisplaySettings(selection.reader.config);
  const findings: ShownFinding[] = [];
  const add = (all: readonly Finding[], silenced: Silenced[], run?: RunSummary): void => {
    for (const finding of all.toSorted(byPlace)) {
      const severity = settings.severityOf(finding, silenced);
      if (severity) findings.push({ finding, severity, run });
    }
  };
  add(projectFindingsOf(selection), project.silenced);
  const runs = selection.runs.filter(({ summary }) => !settings.isIgnored(summary.path));
  for (const run of runs) add(run.findings, run.summary.silenced, run.summary);
  return { runs, findings };
}
