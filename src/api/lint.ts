import type { Fault } from '../engine/check-run.js';
import { byPlace, findingOf, resultOf } from '../engine/results.js';
import { severityOf } from '../engine/severity.js';
import { UsageError } from '../model/errors.js';
import { isWithin } from '../model/paths.js';
import type { Silenced } from '../model/record.js';
import { type Finding, type Report, type RunResult, summarize } from '../model/report.js';
import { displayOf } from './display.js';
import { Linter, type Selection } from './linter.js';
import type { Options } from './options.js';

export interface LintOptions extends Options {
  /** Files, folders or globs. The current folder by default. */
  paths?: readonly string[];
  /** Finding no run is not an error. */
  allowEmpty?: boolean;
}

export function requireRuns(selections: Selection[], paths: readonly string[] = []): void {
  if (selections.some(({ runs }) => runs.length > 0)) return;
  throw new UsageError(
    `No runs found in ${paths.join(', ') || 'the current folder'}. A run is a folder that holds a packet, prompt, output or skill record.`,
  );
}

/** The report on some runs, after the config has had its say on what is shown. */
export function reportOn(linter: Linter, selections: Selection[]): Report {
  const runs: RunResult[] = [];
  const findings: Finding[] = [];
  for (const { session, judgement, runs: selected, targets } of selections) {
    const { project, tree } = judgement;
    const display = displayOf(session.site.config);
    const add = (faults: Fault[], silenced: Silenced[], run?: string): void => {
      for (const fault of faults.toSorted(byPlace)) {
        const severity = severityOf(fault, display, silenced);
        if (severity) findings.push(findingOf(fault, severity, run, linter.show));
      }
    };
    const isAskedAbout =
      selected.length > 0 || targets.some((target) => project.registry && isWithin(target, project.registry.file));
    if (isAskedAbout) add(judgement.faults, project.silenced);
    for (const run of selected) {
      if (display.isIgnored(run.facts.path)) continue;
      runs.push(resultOf(run, tree, linter.show));
      add(run.faults, run.facts.silenced, run.facts.path);
    }
  }
  return { version: 1, summary: summarize(runs, findings), runs, findings };
}

/** Gives every run under some paths a verdict, and every fault a place. */
export function lint(options: LintOptions = {}, linter = new Linter(options)): Report {
  const selections = linter.select(options.paths);
  if (!options.allowEmpty) requireRuns(selections, options.paths);
  return reportOn(linter, selections);
}
