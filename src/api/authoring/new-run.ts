import { type Invocation, invocationFiles } from '../../authoring/templates/invocation.js';
import { UsageError } from '../../common/errors.js';
import { basename, child, isWithin, relative } from '../../common/paths.js';
import { withLineFeeds } from '../../common/text.js';
import { didYouMean, oneOf } from '../../messages/nearest.js';
import type { Artifact, Participant, Registry } from '../../model/project.js';
import {
  BLOCKED_MISSING_ARTIFACT,
  CARRIER_TYPES,
  type CarrierType,
  FILE_NAMES,
  MODES,
  type Mode,
  TURN_TYPES,
} from '../../model/vocabulary.js';
import { isPasteMode } from '../../queries/run-kinds.js';
import { defaultFor, settingFor } from '../../queries/settings.js';
import { Overlay } from '../../workspace/overlay.js';
import { readText, unreadableAt } from '../../workspace/read-text.js';
import { createFolder } from '../../workspace/write.js';
import type { Linter } from '../linter.js';
import type { ProjectSession } from '../project-session.js';
import { preflightAt } from '../questions.js';
import {
  type WritingOptions,
  linterForWriting,
  oneLine,
  projectHere,
  safeName,
  writtenPath,
} from './common.js';

export interface NewRunOptions extends WritingOptions {
  workflow: string;
  stage: string;
  task: string;
  /** Files, folders or globs; for a synthesis, runs. */
  inputs: readonly string[];
  context?: readonly string[];
  /** The date and time by default. */
  runId?: string;
  /** The registry's defaults for the participant apply where these are not given. */
  mode?: string;
  carrier?: string;
  /** The carrier must be able to resume. */
  persistent?: boolean;
  /** For a Local CCRA review. */
  knowledgeBase?: string;
}

function modeFor(
  registry: Registry,
  participant: Participant | undefined,
  asked: string | undefined,
): string {
  const isSkill =
    participant?.settings.get('canonical_artifact_type')?.value === 'ccpe_skill' &&
    !participant.settings.has('default_invocation_mode');
  const usual = isSkill
    ? 'local_skill_execution'
    : participant && defaultFor(registry, participant, 'invocation_mode');
  return oneOf('mode', asked ?? usual ?? 'prompt_path_reference', [...MODES, ...TURN_TYPES]);
}

function carrierFor(mode: Mode, usual: string | undefined, asked: string | undefined): CarrierType {
  if (asked !== undefined) return oneOf('carrier type', asked, CARRIER_TYPES);
  if (mode === 'local_skill_execution' || mode === 'main_session_synthesis') return mode;
  if (isPasteMode(mode)) return 'external_manual_participant';
  return mode === 'native_agent_id' || usual === 'agent_subsession_participant'
    ? 'agent_subsession_participant'
    : 'codex_thread_participant';
}

function readableArtifact(session: ProjectSession, id: string): Artifact {
  const artifact = session.loaded.project.artifacts.get(id);
  if (artifact?.text !== undefined) return artifact;
  const reason =
    artifact?.state === 'unreachable'
      ? 'is not on this machine; name the CCPE root with --ccpe-root'
      : (artifact?.reason ?? 'is not there');
  throw new UsageError(
    `${BLOCKED_MISSING_ARTIFACT}: the artifact of ${id} ${reason}. Nothing was written.`,
  );
}

/** The local date and time, by which the runs of different participants can be ordered. */
function freeRunId(isTaken: (id: string) => boolean): string {
  for (let time = Date.now() - new Date().getTimezoneOffset() * 60_000; ; time += 1000) {
    const id = new Date(time).toISOString().slice(0, 19).replace('T', '-').replaceAll(':', '');
    if (!isTaken(id)) return id;
  }
}

/** The runs that a folder holds now, since a later one must not join a finished run's inputs. */
function runsIn(
  { discovery, loaded }: ProjectSession,
  folder: string,
  isSynthesis: boolean,
): string[] {
  const standsForRuns = isSynthesis || isWithin(loaded.project.runRoot!.path, folder);
  const runs = standsForRuns ? discovery.runsUnder(folder) : [];
  return runs.length > 0 ? runs : [folder];
}

/** A run that is given as input stands for its result. */
function inputFiles(
  linter: Linter,
  session: ProjectSession,
  paths: readonly string[],
  isSynthesis: boolean,
): string[] {
  const { source } = linter.environment;
  return [paths]
    .flat()
    .flatMap((path) => linter.targetsOf(path))
    .flatMap((target) => runsIn(session, target, isSynthesis))
    .map(
      (file) =>
        [FILE_NAMES.output, FILE_NAMES.skill]
          .map((name) => child(file, name))
          .find((result) => source.kind(result) === 'file') ?? file,
    );
}

function embeddedText(linter: Linter, file: string): string {
  try {
    return withLineFeeds(readText(linter.environment.source, file));
  } catch (error) {
    throw new UsageError(
      `${linter.show(file)} ${unreadableAt(file, error).reason}, so it cannot be pasted. Give it with --context and attach it yourself.`,
    );
  }
}

/** Refuses what would not pass preflight, before anything is written. */
function requireReady(linter: Linter, folder: string, files: Record<string, string>): void {
  const written = Object.entries(files).map(([name, text]): [string, string] => [
    child(folder, name),
    text,
  ]);
  const session = linter
    .fork(
      new Overlay(linter.environment.source, written),
      written.map(([path]) => path),
    )
    .sessionAt(folder);
  const { items } = preflightAt(linter, session, folder);
  const problem = items
    .flatMap(({ problems }) => problems)
    .find(({ ruleId }) => ruleId !== 'project-schema');
  if (problem)
    throw new UsageError(
      `That run would not pass preflight (${problem.ruleId}): ${problem.message} Nothing was written.`,
    );
}

/** Writes the packet and prompt of a new run, and returns its folder. It never writes an output. */
export function newRun(participantId: string, options: NewRunOptions): { run: string; mode: Mode } {
  const linter = linterForWriting(options);
  const { source } = linter.environment;
  const { session, registry } = projectHere(linter);
  const { root, runRoot } = session.loaded.project;
  const participant = registry.participants.get(participantId);
  const asked = modeFor(registry, participant, options.mode);
  const turn =
    TURN_TYPES.find((type) => type === asked) ??
    (options.workflow === 'ccra-local-review' ? 'review_turn' : undefined);
  const mode = asked === turn ? 'prompt_path_reference' : (asked as Mode);
  const isSynthesis = mode === 'main_session_synthesis';
  if (!participant && !isSynthesis) {
    const hint =
      didYouMean(participantId, registry.participants.keys()) ||
      ' Add it with `ccpelint register`; for a synthesis, give --mode main_session_synthesis.';
    throw new UsageError(`${participantId} is not in the registry.${hint}`);
  }
  if (turn && !isSynthesis && options.knowledgeBase === undefined)
    throw new UsageError('A Local CCRA review needs --knowledge-base <dir>.');
  if (!options.task.trim()) throw new UsageError('The task is empty.');
  const artifact = isSynthesis ? undefined : readableArtifact(session, participantId);

  if (!runRoot || !isWithin(root, runRoot.path))
    throw new UsageError("The registry's default_run_root is not in this project.");
  const parent = child(runRoot.path, safeName('participant id', participantId, ''));
  if (
    source.kind(parent) !== 'missing' &&
    !isWithin(source.realPath(runRoot.path), source.realPath(parent))
  ) {
    throw new UsageError(`${linter.show(parent)} is a link that leads out of the run root.`);
  }
  const isTaken = (id: string): boolean => source.kind(child(parent, id)) !== 'missing';
  const runId =
    options.runId === undefined
      ? freeRunId(isTaken)
      : safeName('run id', options.runId, '--run-id');
  const folder = child(parent, runId);
  if (isTaken(runId))
    throw new UsageError(`${linter.show(folder)} already exists. Choose another --run-id.`);

  const inputs = inputFiles(linter, session, options.inputs, isSynthesis);
  const named = (file: string): string =>
    writtenPath(session, file) + (source.kind(file) === 'folder' ? '/' : '');
  const setting = (key: string): string | undefined =>
    settingFor(registry, participant, key)?.value;
  const carrierType = carrierFor(
    mode,
    participant && defaultFor(registry, participant, 'carrier_type'),
    options.carrier,
  );
  const registeredVersion = setting('canonical_artifact_version');
  const invocation: Invocation = {
    folder: relative(root, folder),
    mode,
    carrierType,
    task: withLineFeeds(options.task).trim(),
    inputs: inputs.map(named),
    context: inputFiles(linter, session, options.context ?? [], false).map(named),
    artifactText: artifact?.text,
    embedded:
      carrierType === 'external_manual_participant'
        ? inputs.map((file) => ({ path: named(file), text: embeddedText(linter, file) }))
        : [],
    agentName: mode === 'native_agent_id' ? (artifact!.name?.value ?? participantId) : undefined,
    fields: {
      project_id: oneLine(setting('project_id') ?? basename(root)),
      workflow: oneLine(options.workflow),
      stage: oneLine(options.stage),
      run_id: runId,
      participant_id: participantId,
      display_name: oneLine(setting('display_name') ?? participantId),
      participant_type: isSynthesis ? mode : setting('canonical_artifact_type'),
      canonical_artifact_path:
        artifact && participant!.settings.get('canonical_artifact_path')!.value,
      canonical_artifact_version: artifact && (artifact.version ?? registeredVersion ?? 'current'),
      canonical_artifact_sha256: artifact?.hashes()[0],
      persistent_required: String(options.persistent === true),
      turn_type: isSynthesis ? undefined : turn,
      knowledge_base_path: options.knowledgeBase && named(linter.existing(options.knowledgeBase)),
    },
  };
  const files = invocationFiles(invocation);
  requireReady(linter, folder, files);
  createFolder(folder, files);
  return { run: linter.show(folder), mode };
}
