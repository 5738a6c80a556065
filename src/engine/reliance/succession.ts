// This works out which runs have been redone, and by which.
import { addTo } from '../../common/collections.js';
import type { RunSummary } from '../../model/run-summary.js';
import type { SupersededName } from '../../model/run.js';
import { isEarlier } from '../../queries/run-order.js';
import { fits } from '../../queries/stages.js';
import { isAccepted } from '../../queries/words.js';
import type { Tree } from '../../rules/tree.js';
import { reachedFrom } from './walks.js';

/** A path leads to one run. Words that are no path may fit several. */
function runsNamedBy({ text, paths }: SupersededName, run: RunSummary, tree: Tree): RunSummary[] {
  const byPath = paths.flatMap((path) => tree.runAt(path) ?? []).filter((each) => each !== run);
  if (byPath.length > 0) return byPath;
  return tree.runsNamedIn({ text, context: run.participantId ?? '', place: run.anchor });
}

const mayReplace = (run: RunSummary, other: RunSummary): boolean =>
  run !== other &&
  fits(other.participantId, run.participantId) &&
  fits(other.workflow, run.workflow) &&
  !isEarlier(run, other);

export class Succession {
  private readonly predecessors = new Map<RunSummary, RunSummary[]>();
  private readonly successors = new Map<RunSummary, RunSummary[]>();
  /** Runs that redo one another form a line, which is known by one of them. */
  private readonly lines = new Map<RunSummary, RunSummary>();

  constructor(private readonly tree: Tree) {
    const neighbours = new Map<RunSummary, RunSummary[]>();
    for (const run of tree.runs) {
      const named = new Set(run.supersedes.flatMap((name) => runsNamedBy(name, run, tree)));
      for (const other of named) {
        if (!mayReplace(run, other)) continue;
        addTo(this.predecessors, run, other);
        addTo(neighbours, run, other);
        addTo(neighbours, other, run);
      }
    }
    for (const first of neighbours.keys()) {
      if (this.lines.has(first)) continue;
      const line = reachedFrom([first], (run) => neighbours.get(run) ?? []);
      for (const run of line) this.lines.set(run, first);
    }
    this.findSuccessors();
  }

  /** Returns the runs that a run is meant to replace, whether or not it is accepted. */
  predecessorsOf(run: RunSummary): RunSummary[] {
    return this.predecessors.get(run) ?? [];
  }

  successorsOf(run: RunSummary): RunSummary[] {
    return this.successors.get(run) ?? [];
  }

  isSuperseded(run: RunSummary): boolean {
    return this.successors.has(run);
  }

  /** Tells whether a run redoes another, directly or with other rounds between them. */
  redoes(run: RunSummary, other: RunSummary): boolean {
    const line = this.lines.get(run);
    if (line === undefined || line !== this.lines.get(other)) return false;
    return this.isSuperseded(other) || this.predecessorsOf(run).includes(other);
  }

  /** Returns some runs, and all that they have superseded. */
  withSuperseded(runs: Iterable<RunSummary>): Set<RunSummary> {
    return reachedFrom(runs, (run) => this.replacedBy(run));
  }

  private replacedBy(run: RunSummary): RunSummary[] {
    const predecessors = this.predecessorsOf(run);
    return predecessors.length > 0 && isAccepted(this.tree.verdictOf(run)) ? predecessors : [];
  }

  /** The walk starts at the newest runs, so two that only name each other replace nothing. */
  private findSuccessors(): void {
    const redoing = [...this.predecessors.keys()];
    const named = new Set(redoing.flatMap((run) => this.replacedBy(run)));
    for (const run of this.withSuperseded(redoing.filter((each) => !named.has(each)))) {
      for (const other of this.replacedBy(run)) addTo(this.successors, other, run);
    }
  }
}
