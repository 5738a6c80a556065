// This finds the points in a change's history at which each run must be looked at.
import { addTo } from '../common/collections.js';
import { unlessUnusable } from '../common/errors.js';
import { basename, dirname, isWithinAny } from '../common/paths.js';
import { REGISTRY_NAME } from '../model/vocabulary.js';
import { hasRole } from '../queries/file-names.js';
import { disk } from '../workspace/disk.js';
import type { Change, Step } from '../workspace/git/changes.js';
import { type Snapshot, filesDiffering, sourceOf, withFilesOf } from '../workspace/git/snapshot.js';
import { runHolding } from '../workspace/other-files.js';
import type { FileSource } from '../workspace/source.js';
import type { Snapshots } from './snapshots.js';

/** This is one earlier state of the files. */
export class Moment {
  readonly source: FileSource;
  private readonly states: Snapshot[] = [];
  /** A project is judged once, however many of its runs are asked about. */
  private readonly wasFormal = new Map<string, boolean>();

  constructor(
    private readonly snapshots: Snapshots,
    snapshot: Snapshot,
    after: Snapshot,
  ) {
    this.source = sourceOf(snapshot);
    this.states.push(snapshot);
    // A registry that was broken then must not make a sound run free to rewrite.
    const registries = filesDiffering(snapshot, after).filter((file) =>
      REGISTRY_NAME.test(basename(file)),
    );
    if (registries.length > 0) this.states.push(withFilesOf(snapshot, after, registries));
  }

  isFormal(path: string): boolean {
    if (!this.wasFormal.has(path)) {
      for (const state of this.states) unlessUnusable(() => this.judgeProjectOf(path, state));
    }
    return this.wasFormal.get(path) === true;
  }

  private judgeProjectOf(path: string, state: Snapshot): void {
    const projects = this.snapshots.open(state);
    for (const [run, { verdict }] of projects.judge(projects.readerAtFolder(path)).runs)
      this.wasFormal.set(run, verdict === 'formal' || this.wasFormal.get(run) === true);
  }
}

function runsHolding(source: FileSource, files: string[]): Set<string> {
  const runOf = (file: string): string | undefined =>
    hasRole(file) ? dirname(file) : runHolding(source, file);
  return new Set(files.flatMap((file) => runOf(file) ?? []));
}

/** Returns the runs that a step's commit changed, and the submodules, which may hold more. */
function foldersTouchedBy({ paths }: Step): Set<string> {
  const submodules = paths.filter((path) => disk.kind(path) === 'folder');
  return new Set([...runsHolding(disk, paths), ...submodules]);
}

export class Moments {
  private readonly ofSteps = new Map<Step, Moment>();
  private stepsBeforeEdits?: Map<string, Step[]>;

  constructor(
    private readonly snapshots: Snapshots,
    private readonly change: Change,
  ) {}

  /** Returns the moments of each run that is not now as it was at one of them, the oldest first. */
  byRun(): Map<string, Moment[]> {
    const { before, after, steps } = this.change;
    const start = new Moment(this.snapshots, before, after);
    const changed = runsHolding(start.source, filesDiffering(before, after));
    const byRun = new Map([...changed].map((run) => [run, [start]]));
    for (const step of steps) {
      const touched = foldersTouchedBy(step);
      if (touched.size === 0) continue;
      const files = filesDiffering(step.snapshot(), after).filter((file) =>
        isWithinAny(touched, file),
      );
      if (files.length === 0) continue;
      const moment = this.momentOf(step);
      for (const run of runsHolding(moment.source, files))
        byRun.set(run, [...(byRun.get(run) ?? [start]), moment]);
    }
    return byRun;
  }

  /** Returns the moments just before each commit that edited a run's result. */
  beforeEditsOf(run: string): Moment[] {
    if (!this.stepsBeforeEdits) {
      this.stepsBeforeEdits = new Map();
      for (const step of this.change.beforeEdits())
        for (const folder of new Set(step.paths.map(dirname)))
          addTo(this.stepsBeforeEdits, folder, step);
    }
    return (this.stepsBeforeEdits.get(run) ?? []).map((step) => this.momentOf(step));
  }

  private momentOf(step: Step): Moment {
    const moment =
      this.ofSteps.get(step) ?? new Moment(this.snapshots, step.snapshot(), this.change.after);
    this.ofSteps.set(step, moment);
    return moment;
  }
}
