import type { RunSummary } from '../../model/run-summary.js';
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
