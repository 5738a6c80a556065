import type { RunSummary } from '../../model/run-summary.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { isEarlier } from '../../queries/run-order.js';
import { isAccepted } from '../../queries/words.js';
import { sourcesOf } from '../../rules/shared/lineage.js';
import type { Tree } from '../../rules/tree.js';
import { Succession } from './succession.js';
import { reachedFrom } from './walks.js';
import { Writers } from './writers.js';

/** This tells how the judged runs of a project stand to one another, when it is asked. */
export class Lineage {
  private knownSuccession?: Succession;
  private knownWriters?: Writers;
  private readonly direct = new Map<RunSummary, RunSummary[]>();

  constructor(private readonly tree: Tree) {}

  get succession(): Succession {
    return (this.knownSuccession ??= new Succession(this.tree));
  }

  get writers(): Writers {
    const { tree, succession } = this;
    return (this.knownWriters ??= new Writers(tree.runs, {
      isAccepted: (run) => isAccepted(tree.verdictOf(run)),
      isSuperseded: (run) => succession.isSuperseded(run),
    }));
  }

  /** One run rests on another when it takes its result, or a file that it wrote. */
  restsOn(run: RunSummary): RunSummary[] {
    const known = this.direct.get(run);
    if (known) return known;
    const sources = new Set([...this.resultsTakenBy(run), ...this.writersOfInputs(run)]);
    sources.delete(run);
    this.direct.set(run, [...sources]);
    return [...sources];
  }

  /** A second round may be shown the run that it supersedes, and does not build on that. */
  buildsOn(run: RunSummary): RunSummary[] {
    return this.restsOn(run).filter((source) => !this.succession.redoes(run, source));
  }

  /**
   * Tells whether a source of a run was redone in answer to that run. The run may have written the
   * next draft, or be of a round in which the participants answer one another.
   */
  ledToRedoOf(run: RunSummary, source: RunSummary): boolean {
    const rounds = [run, ...this.succession.predecessorsOf(run)];
    const hasWritten = run.writtenFiles.some(({ name }) => name);
    if (isSynthesis(run) || (rounds.length === 1 && !hasWritten)) return false;
    const isTooEarly = (other: RunSummary): boolean =>
      rounds.every((each) => isEarlier(other, each));
    const behindRedo = new Set(this.succession.successorsOf(source));
    for (const each of behindRedo) {
      if (rounds.includes(each)) return true;
      for (const next of this.restsOn(each)) if (!isTooEarly(next)) behindRedo.add(next);
    }
    return false;
  }

  /** Returns some runs, and all that they rest on at any distance. */
  withSources(runs: Iterable<RunSummary>): Set<RunSummary> {
    return reachedFrom(runs, (run) => this.restsOn(run));
  }

  /** A result that is gone still counts, since its run may have been withdrawn. */
  private resultsTakenBy(run: RunSummary): RunSummary[] {
    const { tree } = this;
    const results = run.versions.filter(({ isResult }) => isResult);
    return [
      ...sourcesOf(run, tree).flatMap((source) => source.run ?? []),
      ...results.flatMap(({ path }) => tree.runAt(path) ?? []),
    ];
  }

  private writersOfInputs(run: RunSummary): RunSummary[] {
    const inputs = run.versions.filter(({ isResult }) => !isResult);
    // A skill that acted on this run's result came after it.
    return inputs
      .flatMap((input) => this.writers.of(run, input))
      .filter((writer) => !this.resultsTakenBy(writer).includes(run));
  }
}
