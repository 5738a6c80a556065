// This compares each run that a change touches with what it was before the change.
import { addTo } from '../common/collections.js';
import { unlessUnusable } from '../common/errors.js';
import { basename, dirname, relative, upwardFrom } from '../common/paths.js';
import { placeAt } from '../common/places.js';
import { checkChange } from '../engine/check-change.js';
import type { Finding } from '../model/finding.js';
import type { ResultState, TouchedResult } from '../model/history.js';
import type { Place } from '../model/place.js';
import { isResultName, roleOfFile } from '../queries/file-names.js';
import type { Change } from '../workspace/git/changes.js';
import { type Snapshot, filesDiffering, sourceOf } from '../workspace/git/snapshot.js';
import { runHolding } from '../workspace/other-files.js';
import type { FileSource } from '../workspace/source.js';
import type { OpenProjects } from './open-projects.js';
import { resultStateOf } from './result-state.js';
import type { Snapshots } from './snapshots.js';

interface Moment {
  snapshot: Snapshot;
  source: FileSource;
}

type Earlier = Pick<TouchedResult, 'before' | 'wasFormal'>;

function runsHolding(source: FileSource, files: string[]): Set<string> {
  const runOf = (file: string): string | undefined =>
    roleOfFile(basename(file)) ? dirname(file) : runHolding(source, file);
  return new Set(files.flatMap((file) => runOf(file) ?? []));
}

/** Returns, for each run, the states from which the change or one of its commits edits it. */
function momentsByRun({ before, after, steps }: Change): Map<string, Moment[]> {
  const byRun = new Map<string, Moment[]>();
  const whole = { snapshot: before, files: filesDiffering(before, after) };
  for (const { snapshot, files } of [whole, ...steps]) {
    const source = sourceOf(snapshot);
    for (const run of runsHolding(source, files)) addTo(byRun, run, { snapshot, source });
  }
  return byRun;
}

function placeLeftOf(projects: OpenProjects, path: string): Place {
  const places = [projects.readerAtFolder(path).folder.registryFile, ...upwardFrom(path)];
  const remaining = places.find((each) => each && projects.source.kind(each) !== 'missing');
  return placeAt(remaining ?? projects.environment.cwd);
}

class History {
  private arrived?: ResultState[];

  constructor(
    private readonly snapshots: Snapshots,
    private readonly projects: OpenProjects,
    private readonly change: Change,
  ) {}

  /**
   * Each state stands for the run until a later one honestly takes its place. So a rewrite is
   * reported however many commits follow it, and is forgiven once it is undone.
   */
  findingsOf(path: string, moments: Moment[]): Finding[] {
    const reader = this.projects.readerAtFolder(path);
    const check = (earlier: Earlier, after: ResultState | undefined): Finding[] =>
      checkChange({
        ...earlier,
        name: relative(reader.root, path),
        after,
        arrivals: () => this.arrivals(),
        fallback: placeLeftOf(this.projects, path),
      });

    let trusted: Earlier | undefined;
    for (const { snapshot, source } of moments) {
      const state = resultStateOf(reader, path, source);
      if (!state || (trusted && check(trusted, state).length > 0)) continue;
      trusted = { before: state, wasFormal: () => this.isFormalIn(snapshot, path) };
    }
    return trusted ? check(trusted, this.presentStateOf(path)) : [];
  }

  private presentStateOf(path: string): ResultState | undefined {
    const reader = this.projects.readerAtFolder(path);
    return reader.runFolders.has(path)
      ? resultStateOf(reader, path, this.projects.source)
      : undefined;
  }

  private arrivals(): ResultState[] {
    if (this.arrived) return this.arrived;
    const { before, after } = this.change;
    const earlier = sourceOf(before);
    const added = filesDiffering(before, after).filter(
      (file) => isResultName(basename(file)) && earlier.kind(file) === 'missing',
    );
    this.arrived = [...new Set(added.map(dirname))].flatMap(
      (path) => this.presentStateOf(path) ?? [],
    );
    return this.arrived;
  }

  private isFormalIn(snapshot: Snapshot, path: string): boolean {
    const judgement = unlessUnusable(() => {
      const earlier = this.snapshots.open(snapshot);
      return earlier.judge(earlier.readerAtFolder(path));
    });
    return judgement?.runs.get(path)?.verdict === 'formal';
  }
}

/** Returns the findings of the change rules, by the run that they are about. */
export function historyFindings(
  snapshots: Snapshots,
  projects: OpenProjects,
  change: Change,
): Map<string, Finding[]> {
  const history = new History(snapshots, projects, change);
  const byRun = new Map<string, Finding[]>();
  for (const [path, moments] of momentsByRun(change)) {
    const findings = history.findingsOf(path, moments);
    if (findings.length > 0) byRun.set(path, findings);
  }
  return byRun;
}
