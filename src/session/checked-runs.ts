import { unlessUnusable } from '../common/errors.js';
import { dirname } from '../common/paths.js';
import { type Judgement, judge, judgedRunAt } from '../engine/judge.js';
import { rememberingLastSearch } from '../evidence/copies/candidates.js';
import type { Environment } from '../workspace/environment.js';
import type { ProjectFolder } from '../workspace/project-folders.js';
import type { CheckOptions } from './check-options.js';
import { affectedBy } from './dependencies.js';
import { ProjectReader } from './project-reader.js';
import { type RememberedRun, readAndCheck } from './remembered-run.js';
import { rereaderOf } from './rereader.js';
import { startThreads } from './threads.js';

/** Returns a text that changes when what all runs rest on does, by whatever means. */
function groundsOf({ folder, project }: ProjectReader): string {
  const artifacts = [...project.artifacts.values()].map(({ path, text }) => [path, text]);
  return JSON.stringify([folder, project.ccpeRoot, project.runRoot, artifacts]);
}

/**
 * This holds each run of one project as it was last checked. Whatever rests on more than one run,
 * and so every verdict, is worked out anew after a change.
 */
export class CheckedRuns {
  private judgement?: Judgement;

  constructor(
    readonly reader: ProjectReader,
    private readonly options: CheckOptions,
    private readonly remembered = new Map<string, RememberedRun>(),
    private readonly searchForCopies = rememberingLastSearch(),
  ) {}

  judge(): Judgement {
    const { reader } = this;
    this.judgement ??= judge(
      reader.projectWithCopies,
      this.checkAll(),
      rereaderOf(reader, this.searchForCopies),
    );
    return this.judgement;
  }

  /** Judges the project once some runs, and all that they rest on, have met their transcripts. */
  corroborate(paths: Iterable<string>): Judgement {
    const { reader, remembered, options } = this;
    if (!options.corroboratesOnRequest || !reader.inquiry) return this.judge();
    const depth = { keepsDetail: options.checklists ?? false, corroborates: true };
    const meetTranscripts = (path: string): void => {
      if (remembered.get(path)?.summary.corroboration) return;
      remembered.set(path, readAndCheck(reader, path, depth));
      this.judgement = undefined;
    };
    const wanted = [...paths].filter((path) => reader.runFolders.has(path));
    for (const path of wanted) meetTranscripts(path);
    const judgement = this.judge();
    // Where there is no transcript, reading the sources again could change none of their verdicts.
    if (wanted.length === 0 || reader.inquiry.library.catalog.isEmpty()) return judgement;
    const asked = wanted.map((path) => judgedRunAt(judgement, path).summary);
    for (const { path } of judgement.lineage.withSources(asked)) meetTranscripts(path);
    return this.judge();
  }

  /** Returns the same project in another state, keeping the runs that `changed` leaves alone. */
  after(changed: readonly string[], environment: Environment, folder: ProjectFolder): CheckedRuns {
    const { reader } = this;
    const structural = changed.filter((file) => !reader.isListedRecord(file, environment.source));
    const hasSameFiles = structural.length === 0 && environment === reader.environment;
    const next = hasSameFiles ? reader.afterRecordEdits() : new ProjectReader(environment, folder);
    const remembered = this.unaffectedBy(structural, next);
    const edited = new Set(changed);
    for (const file of changed) remembered.delete(dirname(file));
    // A run's checks read its inputs, and another run's record may be one of them.
    for (const [path, { lookups }] of remembered)
      if (lookups.some((lookup) => edited.has(lookup.path))) remembered.delete(path);
    return new CheckedRuns(next, this.options, remembered, this.searchForCopies);
  }

  /** Returns the files and folders that the runs name and that are there. */
  pathsNamedByRuns(): Set<string> {
    this.judge();
    const lookups = [...this.remembered.values()].flatMap((run) => run.lookups);
    return new Set(lookups.filter(({ state }) => state === 'found').map(({ path }) => path));
  }

  private unaffectedBy(
    changed: readonly string[],
    next: ProjectReader,
  ): Map<string, RememberedRun> {
    const { reader, remembered } = this;
    if (remembered.size === 0 || changed.length === 0) return new Map(remembered);
    if (changed.some((file) => reader.isGovernedBy(file))) return new Map();
    if (unlessUnusable(() => groundsOf(next)) !== groundsOf(reader)) return new Map();
    const isAffected = affectedBy(changed);
    return new Map([...remembered].filter(([path, run]) => !isAffected(path, run.lookups)));
  }

  private checkAll(): RememberedRun[] {
    const { reader, remembered } = this;
    const { checklists = false, corroboratesOnRequest, onProgress } = this.options;
    const depth = { keepsDetail: checklists, corroborates: !corroboratesOnRequest };
    const paths = [...reader.runFolders.keys()];
    const threads = startThreads(reader, depth, paths.length - remembered.size);
    const checked: RememberedRun[] = [];
    for (const path of paths) {
      for (const run of threads?.collect() ?? []) remembered.set(run.summary.path, run);
      const run = remembered.get(path) ?? readAndCheck(reader, path, depth);
      remembered.set(path, run);
      checked.push(run);
      onProgress?.(checked.length, paths.length);
    }
    threads?.stop();
    return checked;
  }
}
