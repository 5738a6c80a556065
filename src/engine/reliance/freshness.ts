// This works out whether runs still speak for the files as they are now.
import type { Freshness, InputState, InputVersion, StaleReason } from '../../model/freshness.js';
import type { RunSummary } from '../../model/run-summary.js';
import type { Lineage } from './lineage.js';
import { spread } from './walks.js';

/** A run keeps this many reasons from other runs, so that a long chain takes linear time. */
const MAX_INHERITED = 32;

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
type Excuse = (run: RunSummary, reason: Reason) => boolean;

class Staleness {
  readonly states = new Map<RunSummary, Map<InputVersion, InputState>>();
  private readonly takenAsItIs = new Map<RunSummary, Set<string>>();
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
    }
    this.ofInputs = this.passedDown(
      (run) => this.changedInputsOf(run),
      (run, reason) => this.tookAsItIs(run, reason),
    );
    this.ofSuccession = this.passedDown(
      (run) => this.supersededSourcesOf(run),
      (run, reason) => this.knewItWasOld(run, reason),
    );
  }

  reasonsOf(run: RunSummary): StaleReason[] {
    const all = [...(this.ofInputs.get(run) ?? []), ...(this.ofSuccession.get(run) ?? [])];
    return all.map(({ kind, path, takenBy }) => ({ kind, path, takenBy }));
  }

  /** A second round is not stale for the run that it supersedes. */
  private sourcesOf(run: RunSummary): RunSummary[] {
    const { lineage } = this;
    return lineage.restsOn(run).filter((source) => !lineage.succession.redoes(run, source));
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
    return this.sourcesOf(run)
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

  /** A second round that has the new draft may also be shown what others said of the old one. */
  private knewItWasOld(run: RunSummary, { replaced, isRest }: Reason): boolean {
    const { succession } = this.lineage;
    if (!replaced || isRest) return false;
    if (succession.redoes(run, replaced)) return true;
    const outdated = [...(this.ofInputs.get(replaced) ?? [])];
    if (outdated.length === 0 || succession.predecessorsOf(run).length === 0) return false;
    return outdated.every((reason) => this.tookAsItIs(run, reason));
  }

  private passedDown(ownOf: (run: RunSummary) => Reason[], isExcused: Excuse): Reasons {
    const full = new Set<RunSummary>();
    return spread<RunSummary, Reason>(this.runs, {
      sourcesOf: (run) => this.sourcesOf(run),
      ownOf,
      inherit(run, reason, kept) {
        if (full.has(run) || kept.has(reason) || isExcused(run, reason)) return undefined;
        if (kept.size >= MAX_INHERITED) {
          full.add(run);
          return { ...reason, isRest: true };
        }
        // Several runs may have taken one input, and it is enough to name it once.
        const isNamed = [...kept].some(({ path }) => path === reason.path);
        return isNamed && !reason.isRest ? undefined : reason;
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
