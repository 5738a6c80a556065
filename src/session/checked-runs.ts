import { dirname } from '../common/paths.js';
import { type Judgement, judge } from '../engine/judge.js';
import { rememberingLastSearch } from '../evidence/copies/candidates.js';
import type { Environment } from '../workspace/environment.js';
import type { ProjectFolder } from '../workspace/project-folders.js';
import { affectedBy } from './dependencies.js';
import { ProjectReader } from './project-reader.js';
import { type RememberedRun, readAndCheck } from './remembered-run.js';
import { rereaderOf } from './rereader.js';
import { startThreads } from './threads.js';

export interface CheckOptions {
  /** Keep what it takes to give each run's checklist. */
  checklists?: boolean;
  onProgress?: (done: number, total: number) => void;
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

  /** Returns the same project in another state, keeping the runs that `changed` leaves alone. */
  after(changed: readonly string[], environment: Environment, folder: ProjectFolder): CheckedRuns {
    const { reader } = this;
    const structural = changed.filter((file) => !reader.isListedRecord(file, environment.source));
    const hasSameFiles = structural.length === 0 && environment === reader.environment;
    const remembered = this.unaffectedBy(structural, folder);
    for (const file of changed) remembered.delete(dirname(file));
    const next = hasSameFiles ? reader.afterRecordEdits() : new ProjectReader(environment, folder);
    return new CheckedRuns(next, this.options, remembered, this.searchForCopies);
  }

  private unaffectedBy(
    changed: readonly string[],
    folder: ProjectFolder,
  ): Map<string, RememberedRun> {
    const { reader, remembered } = this;
    const { registryFile } = reader.folder;
    if (remembered.size === 0 || folder.registryFile !== registryFile) return new Map();
    if (changed.length === 0) return new Map(remembered);
    if (changed.some((file) => reader.isGovernedBy(file))) return new Map();
    const isAffected = affectedBy(changed);
    return new Map([...remembered].filter(([path, run]) => !isAffected(path, run.dependencies)));
  }

  private checkAll(): RememberedRun[] {
    const { reader, remembered } = this;
    const { checklists = false, onProgress } = this.options;
    const paths = [...reader.runFolders.keys()];
    const threads = startThreads(reader, checklists, paths.length - remembered.size);
    const checked: RememberedRun[] = [];
    for (const path of paths) {
      for (const run of threads?.collect() ?? []) remembered.set(run.summary.path, run);
      const run = remembered.get(path) ?? readAndCheck(reader, path, checklists);
      remembered.set(path, run);
      checked.push(run);
      onProgress?.(checked.length, paths.length);
    }
    threads?.stop();
    return checked;
  }
}
