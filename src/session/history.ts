// This compares each run that a change touches with what it was before the change.
import { addTo } from '../common/collections.js';
import { basename, dirname, relative, upwardFrom } from '../common/paths.js';
import { placeAt } from '../common/places.js';
import { checkChange } from '../engine/check-change.js';
import type { Finding } from '../model/finding.js';
import type { ResultState, TouchedResult } from '../model/history.js';
import type { Place } from '../model/place.js';
import { contentOf } from '../queries/alterations.js';
import { hasRole, isResultName } from '../queries/file-names.js';
import type { Change } from '../workspace/git/changes.js';
import { filesDiffering, sourceOf } from '../workspace/git/snapshot.js';
import { type Moment, Moments } from './moments.js';
import type { OpenProjects } from './open-projects.js';
import { resultStateOf } from './result-state.js';
import type { Snapshots } from './snapshots.js';

type Earlier = Pick<TouchedResult, 'before' | 'wasFormal'>;

interface Arrivals {
  all: ResultState[];
  /** These are the ones that git does not ignore, by each of their keys. */
  kept: Map<string, ResultState[]>;
}

/** A run that is moved keeps its id or its content, so it is found by either. */
function keysOf({ participantId, runId, results, admission }: ResultState): string[] {
  const content = [...results.values()].map(contentOf).join();
  return [`id ${participantId} ${runId}`, `content ${participantId} ${admission} ${content}`];
}

function placeLeftOf(projects: OpenProjects, path: string): Place {
  const places = [projects.readerAtFolder(path).folder.registryFile, ...upwardFrom(path)];
  const remaining = places.find((each) => each && projects.source.kind(each) !== 'missing');
  return placeAt(remaining ?? projects.environment.cwd);
}

class History {
  private arrived?: Arrivals;

  constructor(
    private readonly projects: OpenProjects,
    private readonly change: Change,
  ) {}

  /**
   * A run must keep to each earlier state that was itself reached honestly. So a rewrite is
   * reported however many commits follow it, and is forgiven once it is undone.
   */
  findingsOf(path: string, moments: Moment[]): Finding[] {
    const reader = this.projects.readerAtFolder(path);
    const trusted: Earlier[] = [];
    const breachOf = (after: ResultState | undefined): Finding[] => {
      for (const earlier of trusted) {
        const findings = checkChange({
          ...earlier,
          name: relative(reader.root, path),
          after,
          arrivals: () => this.arrivals().all,
          successors: () =>
            keysOf(earlier.before).flatMap((key) => this.arrivals().kept.get(key) ?? []),
          fallback: placeLeftOf(this.projects, path),
        });
        if (findings.length > 0) return findings;
      }
      return [];
    };

    for (const moment of moments) {
      const state = resultStateOf(reader, path, moment.source);
      if (state && breachOf(state).length === 0)
        trusted.push({ before: state, wasFormal: () => moment.isFormal(path) });
    }
    return trusted.length > 0 ? breachOf(this.presentStateOf(path)) : [];
  }

  private presentStateOf(path: string): ResultState | undefined {
    const reader = this.projects.readerAtFolder(path);
    if (!reader.runFolders.has(path)) return undefined;
    return resultStateOf(reader, path, this.projects.source);
  }

  private arrivals(): Arrivals {
    if (this.arrived) return this.arrived;
    const { before, after, ignored } = this.change;
    const earlier = sourceOf(before);
    const added = filesDiffering(before, after).filter(
      (file) => isResultName(basename(file)) && earlier.kind(file) === 'missing',
    );
    this.arrived = { all: [], kept: new Map() };
    for (const file of new Map(added.map((each) => [dirname(each), each])).values()) {
      const state = this.presentStateOf(dirname(file));
      if (!state) continue;
      this.arrived.all.push(state);
      if (!ignored.has(file)) for (const key of keysOf(state)) addTo(this.arrived.kept, key, state);
    }
    return this.arrived;
  }
}

/** Returns the findings of the change rules, by the run that they point into or else are about. */
export function historyFindings(
  snapshots: Snapshots,
  projects: OpenProjects,
  change: Change,
): Map<string, Finding[]> {
  const history = new History(projects, change);
  const moments = new Moments(snapshots, change);
  const byRun = new Map<string, Finding[]>();
  for (const [path, inChange] of moments.byRun()) {
    const findings = history.findingsOf(path, inChange);
    if (findings.length === 0) continue;
    // To undo a rewrite that was committed is no rewrite.
    const earlier = moments.beforeEditsOf(path);
    if (earlier.length > 0 && history.findingsOf(path, [...earlier, ...inChange]).length === 0)
      continue;
    for (const finding of findings) {
      const { file } = finding.place;
      addTo(byRun, hasRole(file) ? dirname(file) : path, finding);
    }
  }
  return byRun;
}
