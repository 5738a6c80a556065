import { unlessUnusable } from '../common/errors.js';
import { dirname, isWithin } from '../common/paths.js';
import type { Judgement } from '../engine/judge.js';
import type { ShowPath } from '../model/place.js';
import { CallerPaths } from '../workspace/caller-paths.js';
import { readConfig } from '../workspace/config.js';
import type { Environment } from '../workspace/environment.js';
import { type Options, environmentOf } from '../workspace/options.js';
import { Overlay } from '../workspace/overlay.js';
import {
  type ProjectFolder,
  isAmongRuns,
  nearestProjectFolder,
  projectFolderAbove,
} from '../workspace/project-folders.js';
import type { FileSource } from '../workspace/source.js';
import type { CheckOptions } from './check-options.js';
import { CheckedRuns } from './checked-runs.js';
import { ProjectReader } from './project-reader.js';

/** This holds the projects that have been asked about, in one state of the files. */
export class OpenProjects {
  readonly paths: CallerPaths;
  readonly show: ShowPath;
  readonly source: FileSource;
  private readonly byRoot = new Map<string, CheckedRuns>();
  private readonly nearest = new Map<string, ProjectFolder | undefined>();

  constructor(
    private readonly options: Options & CheckOptions = {},
    readonly environment: Environment = environmentOf(options),
  ) {
    this.paths = new CallerPaths(environment.source, environment.cwd);
    this.show = this.paths.show;
    this.source = environment.source;
  }

  /** Returns the reader of the project that a file or folder belongs to. */
  readerAt(path: string): ProjectReader {
    return this.readerAtFolder(this.source.kind(path) === 'folder' ? path : dirname(path));
  }

  /** The folder need not exist. */
  readerAtFolder(path: string): ProjectReader {
    return this.readerOf(this.outermost(projectFolderAbove(this.environment, path, this.nearest)));
  }

  readerOf(folder: ProjectFolder): ProjectReader {
    return this.open(folder).reader;
  }

  /**
   * Judges every run of a project, as its files are in this state. Where transcripts are read on
   * request, they are read for the runs that are `asked` about.
   */
  judge({ folder }: ProjectReader, asked: Iterable<string> = []): Judgement {
    return this.open(folder).corroborate(asked);
  }

  pathsNamedByRuns({ folder }: ProjectReader): Set<string> {
    return this.open(folder).pathsNamedByRuns();
  }

  /** Returns the same projects after these absolute paths changed. This object stays as it is. */
  after(changed: readonly string[], source: FileSource): OpenProjects {
    const isSameSource = source === this.source;
    const environment = isSameSource ? this.environment : { ...this.environment, source };
    const namedFile = environment.config?.file;
    if (namedFile !== undefined && changed.some((path) => isWithin(path, namedFile))) {
      const config = readConfig(source, namedFile, environment.cwd);
      return new OpenProjects(this.options, { ...environment, config });
    }
    const next = new OpenProjects(this.options, environment);
    for (const [root, runs] of this.byRoot) {
      // A config that the change broke is reported when its project is next asked about.
      const folder = unlessUnusable(() => projectFolderAbove(environment, root));
      if (folder?.root === root) next.byRoot.set(root, runs.after(changed, environment, folder));
    }
    return next;
  }

  /** Returns the same projects as they would be with these texts written, by absolute path. */
  withFiles(files: [path: string, text: string][]): OpenProjects {
    const paths = files.map(([path]) => path);
    return this.after(paths, new Overlay(this.source, files));
  }

  private open(folder: ProjectFolder): CheckedRuns {
    const runs =
      this.byRoot.get(folder.root) ??
      new CheckedRuns(new ProjectReader(this.environment, folder), this.options);
    this.byRoot.set(folder.root, runs);
    return runs;
  }

  /** A config or registry among another project's runs makes no project of its own. */
  private outermost(folder: ProjectFolder): ProjectFolder {
    const parent = dirname(folder.root);
    if (parent === folder.root) return folder;
    const above = unlessUnusable(() =>
      nearestProjectFolder(this.environment, parent, this.nearest),
    );
    if (!above) return folder;
    const outer = this.outermost(above);
    const project = unlessUnusable(() => this.readerOf(outer).project);
    return project && isAmongRuns(this.environment, project, folder.root) ? outer : folder;
  }
}
