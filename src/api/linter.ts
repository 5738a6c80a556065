import { addTo } from '../common/collections.js';
import { UsageError, unlessUnusable } from '../common/errors.js';
import {
  basename,
  below,
  child,
  dirname,
  isWithin,
  relative,
  upwardFrom,
} from '../common/paths.js';
import { compareText, splitLines } from '../common/text.js';
import type { Fault } from '../engine/check-run.js';
import type { JudgedRun, Judgement } from '../engine/judge.js';
import { didYouMean } from '../messages/nearest.js';
import { roleOfFile } from '../queries/file-names.js';
import type { Environment } from '../workspace/environment.js';
import { expandGlob } from '../workspace/globs.js';
import {
  type ProjectFolder,
  isAmongRuns,
  nearestProjectFolder,
  projectFolderAbove,
} from '../workspace/project-folders.js';
import { readTextIfAny } from '../workspace/read-text.js';
import type { FileSource } from '../workspace/source.js';
import { type Options, environmentOf, pathFrom } from './options.js';
import { ProjectSession, type SessionHooks } from './project-session.js';

/** The runs of one project that were asked about. */
export interface Selection {
  session: ProjectSession;
  judgement: Judgement;
  runs: JudgedRun[];
  /** The files and folders that were asked about. */
  targets: string[];
  /** The faults of the project to report, where that is not all of them. */
  projectFaults?: Fault[];
  /** Another state of the tree, whose config and baseline say what is shown. */
  settingsFrom?: Linter;
}

/** Finds the projects and runs that paths stand for. It remembers what it has read until told of a change. */
export class Linter {
  private readonly sessions = new Map<string, ProjectSession>();
  private readonly sites = new Map<string, ProjectFolder>();
  private lastRead?: { file: string; lines: string[] };

  constructor(
    private readonly options: Options & SessionHooks = {},
    readonly environment: Environment = environmentOf(options),
  ) {}

  /** A path as a report shows it. */
  readonly show = (path: string): string => relative(this.environment.cwd, path);

  readonly absolute = (path: string): string =>
    pathFrom(this.environment.source, this.environment.cwd, path);

  /** One line of a file that a report names. */
  readonly sourceLine = (file: string, line: number): string | undefined =>
    this.sourceLines(file)[line - 1];

  sourceLines(file: string): string[] {
    if (this.lastRead?.file !== file) {
      const { source } = this.environment;
      const path = this.absolute(file);
      const text = readTextIfAny(source, path);
      // A link in a record's place must not copy some private file into a report.
      const isShown =
        text !== undefined &&
        roleOfFile(basename(source.realPath(path))) === roleOfFile(basename(path));
      this.lastRead = { file, lines: isShown ? splitLines(text) : [] };
    }
    return this.lastRead.lines;
  }

  /** The absolute form of a path that must exist. */
  existing(path: string): string {
    const { source } = this.environment;
    const absolute = this.absolute(path);
    if (path !== '' && source.kind(absolute) !== 'missing') return absolute;
    const siblings =
      source.kind(dirname(absolute)) === 'folder'
        ? source.list(dirname(absolute)).map(({ name }) => name)
        : [];
    throw new UsageError(
      `${path || '""'} does not exist.${didYouMean(basename(absolute), siblings)}`,
    );
  }

  /** A linter for the same tree after these absolute paths changed, which reuses what they leave as it was. */
  fork(source: FileSource, changed: readonly string[]): Linter {
    const next = new Linter(
      this.options,
      source === this.environment.source ? this.environment : { ...this.environment, source },
    );
    for (const [root, session] of this.sessions) {
      // A config that is broken now is reported when its project is next asked about.
      const projectFolder = unlessUnusable(() => projectFolderAbove(next.environment, root));
      if (projectFolder?.root === root)
        next.sessions.set(root, session.after(changed, next.environment, projectFolder));
    }
    return next;
  }

  /** The project that a file or folder belongs to. */
  sessionAt(path: string): ProjectSession {
    return this.sessionAtFolder(
      this.environment.source.kind(path) === 'folder' ? path : dirname(path),
    );
  }

  /** The project that a folder belongs to, or would if it were there. */
  sessionAtFolder(folder: string): ProjectSession {
    let projectFolder = this.sites.get(folder);
    if (!projectFolder)
      this.sites.set(
        folder,
        (projectFolder = this.outermost(projectFolderAbove(this.environment, folder))),
      );
    return this.sessionFor(projectFolder);
  }

  /** The runs that paths or globs stand for, by project. Every run of a project is judged, whichever are asked about. */
  select(
    paths: readonly string[] = [],
    isWanted: (session: ProjectSession) => boolean = () => true,
  ): Selection[] {
    return this.projectsUnder(paths)
      .filter(([session]) => isWanted(session))
      .map(([session, targets]) => {
        const judgement = session.judge();
        return {
          session,
          targets,
          judgement,
          runs: this.runsAt(session, targets).map((path) => judgement.runs.get(path)!),
        };
      });
  }

  holdsRuns(path: string): boolean {
    return this.projectsUnder([path]).some(
      ([session, targets]) =>
        targets.some((target) => session.discovery.runs.has(target)) ||
        this.runsAt(session, targets).length > 0,
    );
  }

  /** The one run that a path stands for. Nothing is judged yet. */
  runAt(path: string): { session: ProjectSession; path: string } {
    const found = this.projectsUnder([path]).flatMap(([session, targets]) =>
      this.runsAt(session, targets).map((run) => ({ session, path: run })),
    );
    const run =
      found.length === 1 ? found[0] : found.find((each) => each.path === this.absolute(path));
    if (run) return run;
    throw new UsageError(
      found.length === 0
        ? `${path} is not a run.`
        : `${path} holds ${found.length} runs. Name one of them.`,
    );
  }

  /** The projects that paths reach into, each with the targets that lie in it. */
  projectsUnder(paths: readonly string[]): [ProjectSession, string[]][] {
    const asked = new Map<ProjectSession, string[]>();
    const ask = (session: ProjectSession, target: string): void => {
      addTo(asked, session, target);
      for (const projectFolder of session.discovery.nestedProjects)
        if (isWithin(target, projectFolder.root))
          ask(this.sessionFor(projectFolder), projectFolder.root);
    };
    for (const target of (paths.length > 0 ? [paths].flat() : ['.']).flatMap((path) =>
      this.targetsOf(path),
    )) {
      const session = this.sessionAt(target);
      const { registryFile, root, config } = session.projectFolder;
      ask(session, target === registryFile || target === config.file ? root : target);
    }
    return [...asked].sort(([one], [other]) =>
      compareText(one.projectFolder.root, other.projectFolder.root),
    );
  }

  /** A config or registry among another project's runs makes no project of its own. */
  private outermost(projectFolder: ProjectFolder): ProjectFolder {
    const parent = dirname(projectFolder.root);
    const above =
      parent === projectFolder.root
        ? undefined
        : unlessUnusable(() => nearestProjectFolder(this.environment, parent));
    const outer = above && this.outermost(above);
    const project = outer && unlessUnusable(() => this.sessionFor(outer).loaded.project);
    return project && isAmongRuns(this.environment, project, projectFolder.root)
      ? outer
      : projectFolder;
  }

  private sessionFor(projectFolder: ProjectFolder): ProjectSession {
    let session = this.sessions.get(projectFolder.root);
    if (!session)
      this.sessions.set(
        projectFolder.root,
        (session = new ProjectSession(this.environment, projectFolder, this.options)),
      );
    return session;
  }

  /** The files and folders that a path or glob stands for. */
  targetsOf(path: string): string[] {
    const { source, cwd } = this.environment;
    if (!/[*?[{]/.test(path) || source.kind(this.absolute(path)) !== 'missing')
      return [this.existing(path)];
    const matches = expandGlob(source, cwd, path.replaceAll('\\', '/'));
    if (matches.length === 0) throw new UsageError(`Nothing matches ${path}.`);
    return matches;
  }

  private runsAt(
    { projectFolder: { root }, discovery: { runs, aliases } }: ProjectSession,
    targets: string[],
  ): string[] {
    if (targets.includes(root)) return [...runs.keys()];
    const { source } = this.environment;
    // A target may be reached through a link, or be spelled in another letter case.
    const realRoot = source.realPath(root);
    const spellings = targets.flatMap((target) => {
      const rest =
        source.kind(target) === 'denied' ? undefined : below(realRoot, source.realPath(target));
      return rest === undefined ? [target] : [target, rest ? child(root, rest) : root];
    });
    const holding = new Set(
      spellings.map((target) => [...upwardFrom(target)].find((folder) => runs.has(folder))),
    );
    const folders = new Set(spellings);
    const isAsked = (path: string): boolean =>
      folders.has(path) || (path.length > root.length && isAsked(dirname(path)));
    for (const [link, real] of aliases)
      if (isAsked(link) && !isWithin(real, link)) folders.add(real);
    return [...runs.keys()].filter((path) => holding.has(path) || isAsked(path));
  }
}
