import { guaranteed } from '../../../common/errors.js';
import type { PageRun } from '../data.js';

/** This is a run with what the page needs to filter it and to draw it in the graph. */
export interface LinkedRun extends PageRun {
  /** This is the run's index among all runs, as a text. */
  id: string;
  /** The filter looks for its words in this text. */
  searchText: string;
  /** The run takes these runs as input. */
  sources: LinkedRun[];
  /** These are its sources, and then the runs that take it as input. */
  neighbours: LinkedRun[];
}

function searchTextOf(pageRun: PageRun): string {
  const { path, participant, run, mode, verdict, reasons, findings } = pageRun;
  const ruleIds = findings.map(({ ruleId }) => ruleId);
  return [path, participant, run, mode, verdict, ...reasons, ...ruleIds].join(' ').toLowerCase();
}

export function linkRuns(pageRuns: PageRun[]): LinkedRun[] {
  const runs = pageRuns.map((run, index): LinkedRun => ({
    ...run,
    id: String(index),
    searchText: searchTextOf(run),
    sources: [],
    neighbours: [],
  }));
  for (const run of runs) {
    run.sources = run.inputs.map((index) => guaranteed(runs[index], 'an input of a run'));
    run.neighbours = [...run.sources];
  }
  for (const run of runs) for (const { neighbours } of run.sources) neighbours.push(run);
  return runs;
}
