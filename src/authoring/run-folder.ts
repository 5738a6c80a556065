import { UsageError } from '../common/errors.js';
import { child, isWithin, relative } from '../common/paths.js';
import type { ProjectReader } from '../session/project-reader.js';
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
