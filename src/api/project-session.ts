import { type CheckedRun, checkRun, detailOf } from '../engine/check-run.js';
import { type Judgement, judge } from '../engine/judge.js';
import { type RunFacts, comparableContent } from '../model/facts.js';
import { basename, dirname, foldCase, isWithin } from '../model/paths.js';
import type { Run } from '../model/run.js';
import { compareText, detached } from '../model/text.js';
import { roleOfFile } from '../model/vocabulary.js';
import { findCopies } from '../workspace/copies.js';
import { type Discovery, discover } from '../workspace/discovery.js';
import { disk } from '../workspace/disk.js';
import type { Environment } from '../workspace/environment.js';
import { sha256 } from '../workspace/hash.js';
import { type LoadedProject, loadProject } from '../workspace/load-project.js';
import { loadRun } from '../workspace/load-run.js';
import { readRun } from '../workspace/read-run.js';
import type { Site } from '../workspace/sites.js';
import { startThreads } from '../workspace/threads.js';

/** V8 copies a substring up to this length, and slices a longer one. */
const MAX_UNSLICED = 12;

/** With fewer, a thread spends longer starting and warming up than it saves. */
const RUNS_PER_THREAD = 3000;
const COLLECT_EVERY = 16;

/** What another thread needs to check the same project. */
export interface SharedJob {
  environment: Omit<Environment, 'source'>;
  site: Site;
  checklists?: boolean;
}

export interface SessionHooks {
  /** Keep what it takes to give each run's checklist. */
  checklists?: boolean;
  onProgress?: (done: number, total: number) => void;
}

interface Remembered extends CheckedRun {
  /** The paths outside the run on which its checks depended. */
  named: string[];
  digest?: string;
}

/** Replaces the strings in a value with copies, so that no file's text stays in memory through them. */
function withoutSlices<Value extends object>(value: Value): Value {
  const record = value as Record<string, unknown>;
  for (const key in record) {
    const item = record[key];
    if (typeof item === 'object' && item !== null) {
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
    readonly site: Site,
    private readonly hooks: SessionHooks = {},
    private readonly remembered = new Map<string, Remembered>(),
  ) {}

  get loaded(): LoadedProject {
    return (this.loadedProject ??= loadProject(this.environment, this.site));
  }

  get discovery(): Discovery {
    if (!this.found) {
      const { project } = this.loaded;
      this.found = discover(this.environment, project);
      this.found.runs = new Map([...this.found.runs].sort(([one], [other]) => compareText(one, other)));
      project.copies = findCopies(this.environment.source, project, this.found.looseFiles);
    }
    return this.found;
  }

  /** Reads one run in full. */
  load(path: string): Run {
    return loadRun(this.environment.source, this.loaded, this.discovery, this.discovery.runs.get(path)!);
  }

  /** A run's participant content as it is compared, if it has an output that can be read. */
  contentOf(path: string): string | undefined {
    const folder = this.discovery.runs.get(path);
    const entries = folder?.entries.filter(({ name }) => roleOfFile(name) === 'output') ?? [];
    const { output } = readRun(this.environment.source, { path, entries });
    return output && comparableContent(output.content);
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
    const digestOf = ({ path }: RunFacts): string =>
      (this.remembered.get(path)!.digest ??= sha256(this.contentOf(path) ?? path));
    return (this.judgement = judge(this.loaded.project, checked, digestOf));
  }

  /** The same project in another state, reusing what `changed` leaves as it was. */
  after(changed: readonly string[], environment = this.environment, site = this.site): ProjectSession {
    const next = new ProjectSession(environment, site, this.hooks, new Map(this.remembered));
    const runs = this.found?.runs;
    const isEditInPlace = (file: string): boolean =>
      runs
        ?.get(dirname(file))
        ?.entries.some(({ name, kind }) => name === basename(file) && kind === 'file' && roleOfFile(name)) === true &&
      environment.source.kind(file) === 'file';
    const structural = changed.filter((file) => !isEditInPlace(file));

    for (const file of changed) next.remembered.delete(dirname(file));
    if (structural.length === 0 && environment === this.environment) {
      next.loadedProject = this.loadedProject;
      next.found = this.found;
    } else if (structural.some((file) => this.governsEveryRun(file)) || site.registryFile !== this.site.registryFile) {
      next.remembered.clear();
    } else next.forgetRunsThatName(structural);
    return next;
  }

  /** Whether a change to a file may alter the verdict of any run. */
  governsEveryRun(file: string): boolean {
    const { registryFile, config } = this.site;
    const isSchema = config.schemas !== undefined && file.endsWith('.json') && !roleOfFile(basename(file));
    const mayBeArtifact = [...(this.loadedProject?.project.artifacts.values() ?? [])].some(
      ({ path }) => foldCase(basename(path)) === foldCase(basename(file)),
    );
    return (
      [registryFile, config.file, this.loadedProject?.project.ccpeRoot?.path].some(
        (each) => each !== undefined && isWithin(file, each),
      ) ||
      basename(file) === '.ccpelintrc.json' ||
      isSchema ||
      mayBeArtifact ||
      this.loadedProject?.artifacts.includes(file) === true
    );
  }

  /** Forgets the runs that lie in a changed path, hold one, or name a file that may have come or gone with it. */
  private forgetRunsThatName(changed: readonly string[]): void {
    const touched = new Set<string>();
    for (const file of changed)
      for (let path = foldCase(file); !touched.has(path); path = dirname(path)) touched.add(path);
    const names = new Set(changed.map((file) => foldCase(basename(file))));
    const folders = changed.filter((file) => !/\.\w+$/.test(file)).map(foldCase);
    const isAffected = (path: string): boolean => touched.has(path) || folders.some((folder) => isWithin(folder, path));
    for (const [path, { named }] of this.remembered) {
      const mayHaveChanged = (each: string): boolean =>
        each.startsWith('?')
          ? each === '?' || names.has(basename(each)) || isAffected(each.slice(1))
          : isAffected(each);
      if (isAffected(foldCase(path)) || named.some(mayHaveChanged)) this.remembered.delete(path);
    }
  }

  /** Lets other threads take some of the runs, where there are enough to pay for starting them. */
  private share(runCount: number): ReturnType<typeof startThreads<Remembered>> | undefined {
    const { source, variables, ...rest } = this.environment;
    if (source !== disk || runCount < RUNS_PER_THREAD) return undefined;
    const job: SharedJob = {
      environment: { ...rest, variables: { ...variables } },
      site: this.site,
      checklists: this.hooks.checklists,
    };
    return startThreads<Remembered>(job, Math.floor(runCount / RUNS_PER_THREAD));
  }

  /** Reads a run and applies the rules that look at it alone. */
  check(path: string): Remembered {
    const run = this.load(path);
    const files = [
      ...run.inputs,
      ...run.context,
      ...run.turnOutputs,
      ...run.cited,
      ...(run.knowledgeBase ? [run.knowledgeBase] : []),
    ];
    // `?` marks a file that was not found, and could turn up under another base; alone, a list that any file could join.
    const named = files.map(({ state, path, written }) =>
      /[*?]/.test(written.text) || (!written.certain && state === 'found')
        ? '?'
        : (state === 'found' ? '' : '?') + foldCase(path),
    );
    const { project } = this.loaded;
    return {
      ...checkRun(run, project),
      detail: this.hooks.checklists ? detailOf(run, project) : undefined,
      named,
    };
  }
}
