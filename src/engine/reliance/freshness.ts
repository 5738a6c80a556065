// This works out whether runs still speak for the files as they are now.
import type { Freshness, InputState, InputVersion, StaleReason } from '../../model/freshness.js';
import type { RunSummary } from '../../model/run-summary.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { filesTakenBy } from '../../queries/stages.js';
import type { Lineage } from './lineage.js';
import { spread } from './walks.js';

/** A run gives this many reasons, and keeps few more, so that a long chain takes linear time. */
const MAX_REASONS = 32;

/** Among the paths that a run is stale for, this stands for those that were not kept. */
const REST = '';

export interface FreshnessOfRun {
  freshness: Freshness;
  reasons: StaleReason[];
  states: Map<InputVersion, InputState>;
}

interface Reason extends StaleReason {
  /** This run was superseded. */
  replaced?: RunSummary;
  /** This stands for all the reasons that were not kept, so nothing excuses it. */
  isRest?: true;
}

type Reasons = Map<RunSummary, Set<Reason>>;
type Excuse = (run: RunSummary, reason: Reason, source: RunSummary) => boolean;

class Staleness {
  readonly states = new Map<RunSummary, Map<InputVersion, InputState>>();
  private readonly takenAsItIs = new Map<RunSummary, Set<string>>();
  /** No run has enough inputs of its own to be excused from more reasons than this. */
  private maxKept = MAX_REASONS;
  private readonly ofInputs: Reasons;
  private readonly ofSuccession: Reasons;

  constructor(
    private readonly runs: ReadonlySet<RunSummary>,
    private readonly lineage: Lineage,
    stateOf: (input: InputVersion) => InputState,
    private readonly ownerOf: (path: string) => RunSummary | undefined,
  ) {
    for (const run of runs) {
      const states = new Map(run.versions.map((input) => [input, stateOf(input)]));
      const same = run.versions.filter((input) => states.get(input) === 'same');
      this.states.set(run, states);
      this.takenAsItIs.set(run, new Set(same.map(({ path }) => path)));
      this.maxKept = Math.max(this.maxKept, same.filter(({ isResult }) => !isResult).length);
    }
    this.ofInputs = this.passedDown(
      (run) => this.changedInputsOf(run),
      (run, reason, source) => this.tookAsItIs(run, reason) && !this.sumsUp(run, source),
    );
    this.ofSuccession = this.passedDown(
      (run) => this.supersededSourcesOf(run),
      (run, reason) => this.knewItWasOld(run, reason),
    );
  }

  reasonsOf(run: RunSummary): StaleReason[] {
    const all = [...(this.ofInputs.get(run) ?? []), ...(this.ofSuccession.get(run) ?? [])];
    return all.slice(0, MAX_REASONS).map(({ kind, path, takenBy }) => ({ kind, path, takenBy }));
  }

  private changedInputsOf(run: RunSummary): Reason[] {
    const reasons: Reason[] = [];
    for (const [{ path }, kind] of this.states.get(run) ?? []) {
      if (kind === 'same' || kind === 'unknown') continue;
      const owner = this.ownerOf(path);
      if (!owner || !this.lineage.succession.redoes(run, owner))
        reasons.push({ kind, path, takenBy: run.path });
    }
    return reasons;
  }

  private supersededSourcesOf(run: RunSummary): Reason[] {
    return this.lineage
      .buildsOn(run)
      .filter((source) => this.lineage.succession.isSuperseded(source))
      .map<Reason>((replaced) => ({
        kind: 'superseded',
        path: replaced.path,
        takenBy: run.path,
        replaced,
      }))
      .filter((reason) => !this.knewItWasOld(run, reason));
  }

  private tookAsItIs(run: RunSummary, { path, isRest }: Reason): boolean {
    return !isRest && this.takenAsItIs.get(run)?.has(path) === true;
  }

  /** A synthesis is no new review, so it is as old as its reviews, whichever draft it was given. */
  private sumsUp(run: RunSummary, source: RunSummary): boolean {
    return isSynthesis(run) && !this.lineage.succession.isSuperseded(source);
  }

  /** A second round that has the new draft may also be shown what others said of the old one. */
  private knewItWasOld(run: RunSummary, { replaced, isRest }: Reason): boolean {
    const { succession } = this.lineage;
    if (!replaced || isRest) return false;
    if (succession.redoes(run, replaced) || this.lineage.ledToRedoOf(run, replaced)) return true;
    if (succession.predecessorsOf(run).length === 0) return false;
    const outdated = [...(this.ofInputs.get(replaced) ?? [])];
    const wasEdited = outdated.length > 0 && outdated.every((each) => this.tookAsItIs(run, each));
    return wasEdited || this.tookRenamedDraft(run, replaced);
  }

  /** The new draft may be another file, which the redo of a review took too. */
  private tookRenamedDraft(run: RunSummary, replaced: RunSummary): boolean {
    const redos = this.lineage.succession.successorsOf(replaced);
    const old = filesTakenBy([replaced]);
    const isNewDraft = (path: string): boolean =>
      !old.has(path) && this.takenAsItIs.get(run)?.has(path) === true;
    return [...filesTakenBy(redos)].some(isNewDraft);
  }

  private passedDown(ownOf: (run: RunSummary) => Reason[], isExcused: Excuse): Reasons {
    const { lineage, maxKept } = this;
    const inheritedPaths = new Map<RunSummary, Set<string>>();
    return spread<RunSummary, Reason>(this.runs, {
      sourcesOf: (run) => lineage.buildsOn(run),
      ownOf,
      inherit(run, reason, kept, source) {
        if (kept.has(reason) || isExcused(run, reason, source)) return undefined;
        const paths = inheritedPaths.get(run) ?? new Set([...kept].map(({ path }) => path));
        inheritedPaths.set(run, paths);
        // Several runs may have taken one input, and it is enough to name it once.
        if (paths.has(REST) || (paths.has(reason.path) && !reason.isRest)) return undefined;
        const isRest = reason.isRest || paths.size >= maxKept;
        paths.add(isRest ? REST : reason.path);
        return isRest ? { ...reason, isRest } : reason;
      },
    });
  }
}

function freshnessFrom(states: InputState[], reasons: StaleReason[]): Freshness {
  if (reasons.length > 0) return 'stale';
  return states.length === 0 || states.includes('unknown') ? 'unknown' : 'current';
}

/** Looks at the inputs of some runs and of all that they rest on, and of no others. */
export function freshnessOf(
  asked: readonly RunSummary[],
  lineage: Lineage,
  stateOf: (input: InputVersion) => InputState,
  ownerOf: (path: string) => RunSummary | undefined,
): Map<RunSummary, FreshnessOfRun> {
  const staleness = new Staleness(lineage.withSources(asked), lineage, stateOf, ownerOf);
  const answers = new Map<RunSummary, FreshnessOfRun>();
  for (const run of asked) {
    const states = staleness.states.get(run) ?? new Map<InputVersion, InputState>();
    const reasons = staleness.reasonsOf(run);
    const freshness = lineage.succession.isSuperseded(run)
      ? 'superseded'
      : freshnessFrom([...states.values()], reasons);
    answers.set(run, { freshness, reasons: freshness === 'stale' ? reasons : [], states });
  }
  return answers;
}
