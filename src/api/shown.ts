import { isWithin } from '../common/paths.js';
import type { Fault } from '../engine/check-run.js';
import type { JudgedRun } from '../engine/judge.js';
import { byPlace } from '../engine/results.js';
import { severityOf } from '../engine/severity.js';
import type { Silenced } from '../model/record.js';
import type { Severity } from '../model/report.js';
import { displayOf } from './display.js';
import type { Selection } from './linter.js';

export interface ShownFault {
  fault: Fault;
  severity: Severity;
  run?: JudgedRun;
}

/** The runs and faults of a selection that the config lets a report show. */
export function shownIn({
  session,
  judgement,
  runs: selected,
  targets,
  projectFaults,
  settingsFrom,
}: Selection): {
  runs: JudgedRun[];
  faults: ShownFault[];
} {
  const { project } = judgement;
  const display = displayOf(
    (settingsFrom?.sessionAtFolder(project.root) ?? session).projectFolder.config,
  );
  const faults: ShownFault[] = [];
  const add = (all: readonly Fault[], silenced: Silenced[], run?: JudgedRun): void => {
    for (const fault of all.length > 1 ? all.toSorted(byPlace) : all) {
      const severity = severityOf(fault, display, silenced);
      if (severity) faults.push({ fault, severity, run });
    }
  };
  const isAskedAbout =
    selected.length > 0 ||
    targets.some((target) => project.registry && isWithin(target, project.registry.file));
  add(projectFaults ?? (isAskedAbout ? judgement.faults : []), project.silenced);
  const runs = selected.filter((run) => !display.isIgnored(run.facts.path));
  for (const run of runs) add(run.faults, run.facts.silenced, run);
  return { runs, faults };
}
