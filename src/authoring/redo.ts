// A run that redoes another takes from it whatever the caller leaves out.
import { UsageError } from '../common/errors.js';
import { basename, isWithin } from '../common/paths.js';
import { quote } from '../common/text.js';
import { taskIn } from '../evidence/records/task.js';
import { type Judgement, judgedRunAt } from '../engine/judge.js';
import { reachedFrom } from '../engine/reliance/walks.js';
import type { RunSummary } from '../model/run-summary.js';
import { isResultName } from '../queries/file-names.js';
import { fits } from '../queries/stages.js';
import { statementOf, statementWith } from '../queries/statements.js';
import { isAccepted } from '../queries/words.js';
import type { OpenProjects } from '../session/open-projects.js';
import type { ProjectReader } from '../session/project-reader.js';
import { onlyRunAt } from '../session/selection.js';
import type { LoadedRun } from '../workspace/load-run.js';
import { readTextIfAny } from '../workspace/read-text.js';
import { inputFiles } from './inputs.js';
import type { NewRunOptions } from './options.js';

export interface Request extends NewRunOptions {
  participantId?: string;
}

/** A result stands for the same result of the run that has superseded its own, if one has. */
function latestVersionOf(path: string, { tree, lineage }: Judgement): string {
  const owner = tree.runAt(path);
  if (!owner || !isWithin(owner.path, path)) return path;
  const { succession } = lineage;
  const later = reachedFrom([owner], (run) => succession.successorsOf(run));
  const latest = [...later].findLast((run) => !succession.isSuperseded(run)) ?? owner;
  return latest.path + path.slice(owner.path.length);
}

function defaultsFrom(reader: ProjectReader, old: LoadedRun, judgement: Judgement): Request {
  const { packet, participantId, mode, carrierType, knowledgeBase } = old;
  const text = packet && readTextIfAny(reader.environment.source, packet.file);
  // What only a later turn was given is no input of a first one.
  const inputs = old.versions
    .filter(({ path }) => old.inputs.some((input) => input.path === path))
    .map(({ path }) => latestVersionOf(path, judgement));
  const ownLanguage = statementWith(old, 'output_language_policy', 'user_specified');
  return {
    participantId,
    workflow: statementOf(old, 'workflow')?.value,
    stage: statementOf(old, 'stage')?.value,
    task: packet && text !== undefined ? taskIn(packet, text) : undefined,
    inputs: [...new Set(inputs)],
    context: old.context.filter(({ state }) => state === 'found').map(({ path }) => path),
    mode,
    carrier: carrierType,
    persistent: statementWith(old, 'persistent_required', 'true') !== undefined,
    knowledgeBase: knowledgeBase?.state === 'found' ? knowledgeBase.path : undefined,
    gate: statementOf(old, 'gate_id_if_applicable')?.value,
    language: ownLanguage && statementOf(old, 'human_review_language_requirement')?.value,
  };
}

function requireSameWork(old: RunSummary, name: string, request: Request): void {
  const refuse = (what: string, own = ''): never => {
    throw new UsageError(
      `${name} is of the ${what} ${quote(own)}. ` +
        'A run supersedes only one of the same participant and workflow.',
    );
  };
  if (!fits(old.participantId, request.participantId)) refuse('participant', old.participantId);
  if (!fits(old.workflow, request.workflow)) refuse('workflow', old.workflow);
}

/** A caller who gives only runs means to add them, and not to take the draft away. */
function filesLeftOut(
  { paths }: OpenProjects,
  reader: ProjectReader,
  old: string,
  { inputs = [] }: Request,
): string[] {
  const files = inputFiles(paths, reader, inputs, false);
  if (files.length === 0 || !files.every((file) => isResultName(basename(file)))) return [];
  const own = reader
    .readRun(old)
    .inputs.filter(({ state, isResult }) => state === 'found' && !isResult);
  return own.map(({ path }) => path);
}

/** A try that failed has replaced nothing. The new run takes its place, and that of its aim. */
function withFailedTries(named: RunSummary[], { tree, lineage }: Judgement): Set<RunSummary> {
  const { succession } = lineage;
  const hasFailed = (run: RunSummary): boolean => !isAccepted(tree.verdictOf(run));
  const aims = reachedFrom(named, (run) => (hasFailed(run) ? succession.predecessorsOf(run) : []));
  const tries = tree.runs.filter(
    (run) =>
      hasFailed(run) &&
      !succession.isSuperseded(run) &&
      succession.predecessorsOf(run).some((each) => aims.has(each)),
  );
  return new Set([...aims, ...tries]);
}

const isGiven = (value: unknown): boolean =>
  value !== undefined && !(Array.isArray(value) && value.length === 0);

/** Completes a request from the first run that it supersedes. Its paths then are absolute. */
export function completedRedo(
  projects: OpenProjects,
  reader: ProjectReader,
  asked: Request,
): Request {
  const folders = [asked.supersedes ?? []].flat().map((path) => onlyRunAt(projects, path).folder);
  const [first] = folders;
  if (first === undefined) return asked;
  if (!folders.every((folder) => reader.runFolders.has(folder)))
    throw new UsageError('A run supersedes only runs of its own project.');

  const judgement = projects.judge(reader);
  const defaults = defaultsFrom(reader, reader.readRun(first), judgement);
  // The carrier that served one mode may not fit another.
  if (asked.mode !== undefined) defaults.carrier = undefined;
  else if (asked.carrier !== undefined && asked.carrier !== defaults.carrier)
    defaults.mode = undefined;
  const request: Request = {
    ...defaults,
    ...Object.fromEntries(Object.entries(asked).filter(([, value]) => isGiven(value))),
  };
  request.inputs = [request.inputs ?? [], filesLeftOut(projects, reader, first, asked)].flat();
  const named = folders.map((folder) => judgedRunAt(judgement, folder).summary);
  for (const old of named) requireSameWork(old, projects.show(old.path), request);

  const all = withFailedTries(named, judgement);
  return { ...request, supersedes: [...all].map(({ path }) => path) };
}
