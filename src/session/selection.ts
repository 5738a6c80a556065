// These functions find the projects and runs that a caller's paths stand for.
import { addTo } from '../common/collections.js';
import { UsageError } from '../common/errors.js';
import { below, child, dirname, isWithin, isWithinAny, upwardFrom } from '../common/paths.js';
import { compareText } from '../common/text.js';
import { type JudgedRun, type Judgement, judgedRunAt } from '../engine/judge.js';
import type { Finding } from '../model/finding.js';
import type { FileSource } from '../workspace/source.js';
import type { OpenProjects } from './open-projects.js';
import type { ProjectReader } from './project-reader.js';

/** A selection holds the runs of one project that were asked about. */
export interface Selection {
  reader: ProjectReader;
  /** Every run of the project is judged, so that a verdict never depends on the paths. */
  judgement: Judgement;
  runs: JudgedRun[];
  /** The targets are the files and folders that were asked about. */
  targets: string[];
  /** Where this is set, only these findings of the project are reported. */
  projectFindings?: Finding[];
}

/** Returns the projects that paths reach into, each with the targets that lie in it. */
export function projectsUnder(
  projects: OpenProjects,
  paths: readonly string[],
): [ProjectReader, string[]][] {
  const asked = new Map<ProjectReader, string[]>();
  const ask = (reader: ProjectReader, target: string): void => {
    addTo(asked, reader, target);
    for (const nested of reader.nestedProjects) {
      if (isWithin(target, nested.root)) ask(projects.readerOf(nested), nested.root);
    }
  };
  const callerPaths = projects.paths;
  const named = paths.length > 0 ? [paths].flat() : ['.'];
  for (const target of named.flatMap((path) => callerPaths.targetsOf(path))) {
    const reader = projects.readerAt(target);
    const { registryFile, config } = reader.folder;
    const standsForProject = target === registryFile || target === config.file;
    ask(reader, standsForProject ? reader.root : target);
  }
  return [...asked].sort(([one], [other]) => compareText(one.root, other.root));
}

/** A target may be reached through a link, or be spelled in another letter case. */
function spellingsOf(targets: string[], root: string, source: FileSource): Set<string> {
  const realRoot = source.realPath(root);
  const spellings = new Set(targets);
  for (const target of targets) {
    if (source.kind(target) === 'denied') continue;
    const rest = below(realRoot, source.realPath(target));
    if (rest !== undefined) spellings.add(rest ? child(root, rest) : root);
  }
  return spellings;
}

function runPathsAt(reader: ProjectReader, targets: string[]): string[] {
  const { root, runFolders, environment } = reader;
  if (targets.includes(root)) return [...runFolders.keys()];
  const folders = spellingsOf(targets, root, environment.source);
  const holding = new Set(
    [...folders].map((target) => [...upwardFrom(target)].find((each) => runFolders.has(each))),
  );
  const isAsked = (path: string): boolean =>
    folders.has(path) || (path.length > root.length && isAsked(dirname(path)));
  for (const [link, real] of reader.aliases) {
    if (isAsked(link) && !isWithin(real, link)) folders.add(real);
  }
  return [...runFolders.keys()].filter((path) => holding.has(path) || isAsked(path));
}

export function select(
  projects: OpenProjects,
  paths: readonly string[] = [],
  isWanted: (reader: ProjectReader) => boolean = () => true,
  isAsked: (run: string) => boolean = () => true,
): Selection[] {
  const selections: Selection[] = [];
  for (const [reader, targets] of projectsUnder(projects, paths)) {
    if (!isWanted(reader)) continue;
    const folders = runPathsAt(reader, targets);
    const judgement = projects.judge(reader, folders.filter(isAsked));
    const runs = folders.map((path) => judgedRunAt(judgement, path));
    selections.push({ reader, judgement, runs, targets });
  }
  return selections;
}

function noRunsIn(paths: readonly string[]): UsageError {
  const where = [paths].flat().join(', ') || 'the current folder';
  return new UsageError(
    `No runs found in ${where}. ` +
      'A run is a folder that holds a packet, prompt, output or skill record.',
  );
}

/** Finding no run is an error here, unless the caller allows it. */
export function selectRuns(
  projects: OpenProjects,
  { paths = [], allowEmpty }: { paths?: readonly string[]; allowEmpty?: boolean },
): Selection[] {
  const selections = select(projects, paths);
  if (!allowEmpty && !selections.some(({ runs }) => runs.length > 0)) throw noRunsIn(paths);
  return selections;
}

/** A path that holds no run must not pass on the strength of the others. */
export function requireRunsInEach(
  projects: OpenProjects,
  paths: readonly string[],
  selections: Selection[],
): void {
  const runs = new Set(selections.flatMap(({ runs }) => runs.map(({ summary }) => summary.path)));
  const holders = new Set([...runs].flatMap((run) => [...upwardFrom(run)]));
  const plainlyHasRun = (target: string): boolean =>
    holders.has(target) || isWithinAny(runs, target);
  for (const path of [paths].flat()) {
    const hasRun = projectsUnder(projects, [path]).some(
      ([reader, targets]) => targets.some(plainlyHasRun) || runPathsAt(reader, targets).length > 0,
    );
    if (!hasRun) throw noRunsIn([path]);
  }
}

/** Returns the one run that a path stands for, without judging anything. */
export function onlyRunAt(
  projects: OpenProjects,
  path: string,
): { reader: ProjectReader; folder: string } {
  const found = projectsUnder(projects, [path]).flatMap(([reader, targets]) =>
    runPathsAt(reader, targets).map((folder) => ({ reader, folder })),
  );
  const { absolute } = projects.paths;
  const run = found.length === 1 ? found[0] : found.find(({ folder }) => folder === absolute(path));
  if (run) return run;
  if (found.length === 0) throw new UsageError(`${path} is not a run.`);
  throw new UsageError(`${path} holds ${found.length} runs. Name one of them.`);
}
