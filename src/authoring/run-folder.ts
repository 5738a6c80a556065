import { UsageError } from '../common/errors.js';
import { basename, child, isWithin, relative, upwardFrom } from '../common/paths.js';
import type { OpenProjects } from '../session/open-projects.js';
import type { ProjectReader } from '../session/project-reader.js';
import { isSkippedFolder } from '../workspace/discovery.js';
import { isMarkedAsRun } from '../workspace/other-files.js';
import { safeName } from './names.js';

const MINUTE_MS = 60_000;
const SECOND_MS = 1000;
const ISO_SECONDS_LENGTH = 'YYYY-MM-DDThh:mm:ss'.length;

/** The id is the local date and time, by which the runs of all participants can be ordered. */
function freeRunId(isTaken: (id: string) => boolean): string {
  const now = Date.now() - new Date().getTimezoneOffset() * MINUTE_MS;
  for (let time = now; ; time += SECOND_MS) {
    const moment = new Date(time).toISOString().slice(0, ISO_SECONDS_LENGTH);
    const id = moment.replace('T', '-').replaceAll(':', '');
    if (!isTaken(id)) return id;
  }
}

/** Returns the folder for a new run, which lies in the run root and does not exist yet. */
export function freeRunFolder(
  reader: ProjectReader,
  participantId: string,
  runId?: string,
): string {
  const { source, cwd } = reader.environment;
  const { root, runRoot } = reader.project;
  if (!runRoot || !isWithin(root, runRoot.path)) {
    throw new UsageError("The registry's default_run_root is not in this project.");
  }
  const parent = child(runRoot.path, safeName('participant id', participantId));
  const exists = source.kind(parent) !== 'missing';
  if (exists && !isWithin(source.realPath(runRoot.path), source.realPath(parent))) {
    throw new UsageError(`${relative(cwd, parent)} is a link that leads out of the run root.`);
  }
  const isTaken = (id: string): boolean => source.kind(child(parent, id)) !== 'missing';
  if (runId === undefined) return child(parent, freeRunId(isTaken));
  const folder = child(parent, safeName('run id', runId, '--run-id'));
  if (!isTaken(runId)) return folder;
  throw new UsageError(
    `${relative(cwd, folder)} already exists. ` +
      'If an interrupted call made it, use it. Otherwise choose another --run-id.',
  );
}

/** Returns why a folder cannot hold a new run of this project, if it cannot. */
function whyUnfit(
  projects: OpenProjects,
  reader: ProjectReader,
  folder: string,
): string | undefined {
  const { source } = projects;
  const { root } = reader;
  const above = [...upwardFrom(folder)].filter((each) => each !== root && isWithin(root, each));
  const present = above.find((each) => source.kind(each) !== 'missing') ?? root;
  if (above.length === 0 || !isWithin(source.realPath(root), source.realPath(present)))
    return 'is not inside this project';
  if (source.kind(present) !== 'folder') return 'is a file, or lies under one';
  if (above.some((each) => isSkippedFolder(basename(each)))) return 'is where no lint looks';
  if (projects.readerAtFolder(present).root !== root) return 'belongs to another project';
  if (present === folder && source.list(folder).length > 0)
    return 'already exists. If an interrupted call made it, use it. Otherwise choose another';
  return above.some((each) => isMarkedAsRun(source, each)) ? 'lies inside another run' : undefined;
}

/** Returns a folder that the caller chose for a new run, if it is missing or empty and will do. */
export function chosenRunFolder(
  projects: OpenProjects,
  reader: ProjectReader,
  folder: string,
): string {
  const reason = whyUnfit(projects, reader, folder);
  if (reason) throw new UsageError(`The folder ${projects.show(folder)} ${reason}.`);
  safeName('run id', basename(folder), '--folder');
  return folder;
}
