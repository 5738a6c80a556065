import { basename, dirname } from '../common/paths.js';
import { compareText, detached } from '../common/text.js';
import { type CheckedRun, checkRun, detailOf } from '../engine/check-run.js';
import { type Judgement, judge } from '../engine/judge.js';
import { rememberingLastSearch } from '../evidence/copies/candidates.js';
import { roleOfFile } from '../queries/file-names.js';
import { corroboratorFor } from '../transcripts/index.js';
import { findCopies } from '../workspace/copies.js';
import { type Discovery, discover } from '../workspace/discovery.js';
import { disk } from '../workspace/disk.js';
import type { Environment } from '../workspace/environment.js';
import { type LoadedProject, loadProject } from '../workspace/load-project.js';
import { type LoadedRun, loadRun } from '../workspace/load-run.js';
import type { ProjectFolder } from '../workspace/project-folders.js';
import { startThreads } from '../workspace/threads.js';
import { affectedBy, dependenciesOf, governsEveryRun } from './dependencies.js';
import { runReaderOf } from './run-reader.js';
import { transcriptFolders } from './transcript-folders.js';

/** V8 copies a substring up to this length, and slices a longer one. */
const MAX_UNSLICED = 12;

/** With fewer, a thread spends longer starting and warming up than it saves. */
const RUNS_PER_THREAD = 3000;
const COLLECT_EVERY = 16;

/** What another thread needs to check the same project. */
export interface SharedJob {
  environment: Omit<Environment, 'source'>;
  projectFolder: ProjectFolder;
  checklists?: boolean;
}

export interface SessionHooks {
  /** Keep what it takes to give each run's checklist. */
  checklists?: boolean;
  onProgress?: (done: number, total: number) => void;
}

interface Remembered extends CheckedRun {
  dependencies: string[];
}

/** Replaces the strings in a value with copies, so that no file's text stays in memory through them. */
function withoutSlices<Value extends object>(value: Value): Value {
  const record = value as Record<string, unknown>;
  for (const key in record) {
    const item = record[key];
    if (typeof item === 'object' && item !== null && !ArrayBuffer.isView(item)) {
      if (!('endColumn' in item) || 'message' in item) withoutSlices(item);
    } else if (typeof item === 'string' && item.length > MAX_UNSLICED) record[key] = detached(item);
  }
  return value;
}

/** One project, for as long as a caller needs it. It keeps each run's facts and works out conclusions anew. */
export class ProjectSession {
  private loadedProject?: LoadedProject;
  private found?: Discovery;
  private judgement?: Judgement;

  constructor(
    readonly environment: Environment,
    readonly projectFolder: ProjectFolder,
    private readonly hooks: SessionHooks = {},
    private readonly remembered = new Map<string, Remembered>(),
    private readonly searchForCopies = rememberingLastSearch(),
  ) {}

  get loaded(): LoadedProject {
    if (!this.loadedProject) {
      const folders = transcriptFolders(this.environment, this.projectFolder.config);
      this.loadedProject = loadProject(
        this.environment,
        this.projectFolder,
        folders && corroboratorFor(folders),
      );
    }
    return this.loadedProject;
  }

  get discovery(): Discovery {
    if (!this.found) {
      const { project } = this.loaded;
      this.found = discover(this.environment, project);
      this.found.runs = new Map(
        [...this.found.runs].sort(([one], [other]) => compareText(one, other)),
      );
      project.copies = findCopies(this.environment.source, project, this.found.looseFiles);
    }
    return this.found;
  }

  /** Reads one run in full. */
  load(path: string): LoadedRun {
    return loadRun(
      this.environment.source,
      this.loaded,
      this.discovery,
      this.discovery.runs.get(path)!,
    );
  }

  judge(): Judgement {
    if (this.judgement) return this.judgement;
    const { runs } = this.discovery;
    const checked: Remembered[] = [];
    const threads = this.share(runs.size - this.remembered.size);
    for (const path of runs.keys()) {
      if (threads && checked.length % COLLECT_EVERY === 0)
        for (const run of threads.collect()) this.remembered.set(run.facts.path, run);
      if (!this.remembered.has(path)) this.remembered.set(path, withoutSlices(this.check(path)));
      checked.push(this.remembered.get(path)!);
      this.hooks.onProgress?.(checked.length, runs.size);
    }
    threads?.stop();
    const reader = runReaderOf(
      (path) => this.load(path),
      this.loaded.sentTexts,
      this.searchForCopies,
    );
    return (this.judgement = judge(this.loaded.project, checked, reader));
  }

  /** The same project in another state, reusing what `changed` leaves as it was. */
  after(
    changed: readonly string[],
    environment = this.environment,
    projectFolder = this.projectFolder,
  ): ProjectSession {
    const next = new ProjectSession(
      environment,
      projectFolder,
      this.hooks,
      new Map(this.remembered),
      this.searchForCopies,
    );
    const [loaded, runs] = [this.loadedProject, this.found?.runs];
    const isEditInPlace = (file: string): boolean =>
      runs
        ?.get(dirname(file))
        ?.entries.some(
          ({ name, kind }) => name === basename(file) && kind === 'file' && roleOfFile(name),
        ) === true && environment.source.kind(file) === 'file';
    const structural = changed.filter((file) => !isEditInPlace(file));

    for (const file of changed) next.remembered.delete(dirname(file));
    if (structural.length === 0 && environment === this.environment) {
      loaded?.sentTexts.forget();
      next.loadedProject = loaded;
      next.found = this.found;
    } else if (
      !loaded ||
      projectFolder.registryFile !== this.projectFolder.registryFile ||
      structural.some((file) => governsEveryRun(this.projectFolder, loaded, file))
    ) {
      next.remembered.clear();
    } else {
      const isAffected = affectedBy(structural);
      for (const [path, { dependencies }] of next.remembered)
        if (isAffected(path, dependencies)) next.remembered.delete(path);
    }
    return next;
  }

  /** Lets other threads take some of the runs, where there are enough to pay for starting them. */
  private share(runCount: number): ReturnType<typeof startThreads<Remembered>> | undefined {
    const { source, variables, ...rest } = this.environment;
    if (source !== disk || runCount < RUNS_PER_THREAD) return undefined;
    const job: SharedJob = {
      environment: { ...rest, variables: { ...variables } },
      projectFolder: this.projectFolder,
      checklists: this.hooks.checklists,
    };
    return startThreads<Remembered>(job, Math.floor(runCount / RUNS_PER_THREAD));
  }

  /** Reads a run and applies the rules that look at it alone. */
  check(path: string): Remembered {
    const run = this.load(path);
    const { project } = this.loaded;
    return {
      ...checkRun(run, project),
      detail: this.hooks.checklists ? detailOf(run, project) : undefined,
      dependencies: dependenciesOf(run),
    };
  }
}
