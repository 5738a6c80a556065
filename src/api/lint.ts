import { UsageError } from '../common/errors.js';
import { resolve } from '../common/paths.js';
import { findingOf, resultOf } from '../engine/results.js';
import type { Finding, Report, RunResult, Summary } from '../model/report.js';
import { disk } from '../workspace/disk.js';
import { type Comparison, changeIn } from '../workspace/git.js';
import { applyBaseline } from './baseline.js';
import { type ChangeScope, selectChanged } from './changes.js';
import { Linter, type Selection } from './linter.js';
import { type Options, folderOf } from './options.js';
import { shownIn } from './shown.js';

export interface LintOptions extends Options, Comparison, Pick<ChangeScope, 'onlyNewFaults'> {
  /** Files, folders or globs. The current folder by default. */
  paths?: readonly string[];
  /** Finding no run is not an error. */
  allowEmpty?: boolean;
  /** False shows the findings that a project's baseline holds. */
  baseline?: boolean;
}

export const noRunsIn = (paths: readonly string[]): UsageError =>
  new UsageError(
    `No runs found in ${[paths].flat().join(', ') || 'the current folder'}. A run is a folder that holds a packet, prompt, output or skill record.`,
  );

/** The runs under some paths. Finding none is an error unless that is allowed. */
export function selectRuns(
  linter: Linter,
  { paths = [], allowEmpty }: Pick<LintOptions, 'paths' | 'allowEmpty'>,
): Selection[] {
  const selections = linter.select(paths);
  if (!allowEmpty && !selections.some(({ runs }) => runs.length > 0)) throw noRunsIn(paths);
  return selections;
}

/** The report on some runs, after the config and the baseline have had their say on what is shown. */
export function reportOn(linter: Linter, selections: Selection[], useBaseline = true): Report {
  const runs: RunResult[] = [];
  const findings: Finding[] = [];
  let baseline: Report['baseline'];
  for (const selection of selections) {
    const shown = shownIn(selection);
    const applied = useBaseline ? applyBaseline(linter, selection, shown.faults) : undefined;
    if (applied) {
      baseline ??= { hidden: 0, stale: [] };
      baseline.hidden += shown.faults.length - applied.fresh.length;
      for (const { file, ruleId } of applied.stale)
        baseline.stale.push({
          file: linter.show(resolve(selection.session.projectFolder.root, file)),
          ruleId,
        });
    }
    for (const run of shown.runs) runs.push(resultOf(run, selection.judgement.tree, linter.show));
    for (const { fault, severity, run } of applied?.fresh ?? shown.faults)
      findings.push(findingOf(fault, severity, run?.facts.path, linter.show));
  }
  return {
    version: 1,
    summary: summarize(runs, findings),
    runs,
    findings,
    ...(baseline && { baseline }),
  };
}

/** The runs that a lint reports on, and the linter that read them. */
export function selectForLint(options: LintOptions & { checklists?: boolean }): {
  linter: Linter;
  selections: Selection[];
} {
  if (options.staged || options.since !== undefined || options.onlyNewFaults) {
    const cwd = disk.realPath(folderOf(options));
    const change = changeIn(cwd, options);
    const linter = new Linter({ ...options, cwd, source: change.after });
    return { linter, selections: selectChanged(linter, change, options) };
  }
  const linter = new Linter(options);
  return { linter, selections: selectRuns(linter, options) };
}

/** Gives every run under some paths a verdict, and every fault a place. */
export function lint(options: LintOptions = {}): Report {
  const { linter, selections } = selectForLint(options);
  return reportOn(linter, selections, options.baseline);
}

export function summarize(runs: readonly RunResult[], findings: readonly Finding[]): Summary {
  const verdicts = { formal: 0, synthesis: 0, simulation: 0, blocked: 0, rejected: 0 };
  for (const run of runs) verdicts[run.verdict]++;
  const errors = findings.filter((finding) => finding.severity === 'error').length;
  return { runs: runs.length, errors, warnings: findings.length - errors, verdicts };
}
