import { UsageError } from '../common/errors.js';
import { basename, child, dirname, relative } from '../common/paths.js';
import { withLineFeeds } from '../common/text.js';
import { beforeLaunch, checkLaunch } from '../engine/check-launch.js';
import { guessParticipant } from '../messages/participant-guess.js';
import type { Artifact, Project, Registry } from '../model/project.js';
import {
  ALIGNMENT_REVIEWER,
  BLOCKED_MISSING_ARTIFACT,
  BLOCKED_WAITING,
  type CarrierType,
  type Mode,
} from '../model/vocabulary.js';
import { isSynthesis } from '../queries/run-kinds.js';
import { defaultFor, settingFor } from '../queries/settings.js';
import { RULE_BY_ID } from '../rules/by-id.js';
import { hasNeed } from '../rules/index.js';
import type { OpenProjects } from '../session/open-projects.js';
import { threadsOfShell } from '../workspace/agents.js';
import { writingIn } from '../workspace/write.js';
import { inputFiles, inputsToSend } from './inputs.js';
import { carrierFor, modeAndTurnFor } from './invocation-choice.js';
import { languageFields } from './language.js';
import { listedPath, oneLine, safeName, writtenPath } from './names.js';
import { projectHere } from './project-here.js';
import { type Request, completedRedo } from './redo.js';
import { chosenRunFolder, freeRunFolder } from './run-folder.js';
import { type Invocation, invocationFiles } from './templates/invocation.js';
import type { FieldValues } from './templates/records.js';

const REQUIRED_OPTIONS = ['workflow', 'stage', 'task'] as const;

function unregistered(id: string, registry: Registry): UsageError {
  const guess = guessParticipant(id, registry);
  const hint = guess
    ? `Did you mean ${guess.meant.id}?`
    : 'Add it with `ccpelint register`; for a synthesis, give --mode main_session_synthesis.';
  return new UsageError(`${id} is not an id in the registry. ${hint}`);
}

function readableArtifact({ artifacts }: Project, id: string): Artifact {
  const artifact = artifacts.get(id);
  if (artifact?.text !== undefined) return artifact;
  const reason =
    artifact?.state === 'unreachable'
      ? 'is not on this machine; name the CCPE root with --ccpe-root'
      : (artifact?.reason ?? 'is not there');
  throw new UsageError(
    `${BLOCKED_MISSING_ARTIFACT}: the artifact of ${id} ${reason}. Nothing was written.`,
  );
}

type Complete = Request &
  Required<Pick<Request, 'participantId' | 'workflow' | 'stage' | 'task' | 'inputs'>>;

function requireComplete(request: Request): asserts request is Complete {
  const hint = request.supersedes?.length
    ? ' The superseded run does not give it.'
    : ' See `ccpelint new --help`.';
  if (request.participantId === undefined) throw new UsageError(`Name the participant.${hint}`);
  const lacking = REQUIRED_OPTIONS.find((option) => request[option] === undefined);
  if (lacking) throw new UsageError(`The option --${lacking} is required.${hint}`);
  if (!request.inputs) throw new UsageError(`The option --input is required.${hint}`);
}

/** These fields say how the run's output is to be confirmed, and how far the run has got. */
function gateFields(options: Complete, carrierType: CarrierType): FieldValues {
  const gate = options.gate === undefined ? undefined : oneLine(options.gate);
  if (gate === '') throw new UsageError('--gate must name the gate, such as step-0.');
  const isPersistent = options.persistent || options.participantId === ALIGNMENT_REVIEWER;
  return {
    persistent_required: String(isPersistent),
    human_confirmation_artifact: gate && 'true',
    gate_id_if_applicable: gate,
    // A person may take days over it, and that is no fault of the run.
    execution_status: carrierType === 'external_manual_participant' ? BLOCKED_WAITING : 'prepared',
  };
}

function invocationFor(projects: OpenProjects, options: Complete): Omit<Invocation, 'folder'> {
  const { paths, environment } = projects;
  const { participantId } = options;
  const { reader, registry } = projectHere(projects);
  const participant = registry.participants.get(participantId);
  const { mode, turn } = modeAndTurnFor(registry, participant, options);
  const isForSynthesis = isSynthesis({ mode });
  if (!participant && !isForSynthesis) throw unregistered(participantId, registry);
  if (turn && options.knowledgeBase === undefined) {
    throw new UsageError('A Local CCRA review needs --knowledge-base <dir>.');
  }
  if (!options.task.trim()) throw new UsageError('The task is empty.');
  const artifact = isForSynthesis ? undefined : readableArtifact(reader.project, participantId);

  const inputs = inputFiles(paths, reader, options.inputs, isForSynthesis);
  const usualCarrier = participant && defaultFor(registry, participant, 'carrier_type');
  const carrierType = carrierFor(mode, usualCarrier, options.carrier);
  const superseded = [options.supersedes ?? []]
    .flat()
    .map((path) => `\`${writtenPath(reader, path)}\``);
  const named = (file: string): string => listedPath(reader, file);
  const setting = (key: string): string | undefined =>
    settingFor(registry, participant, key)?.value;
  return {
    mode,
    carrierType,
    task: withLineFeeds(options.task).trim(),
    ...inputsToSend(reader, inputs, carrierType),
    context: inputFiles(paths, reader, options.context ?? [], false).map(named),
    artifactText: artifact?.text,
    agentName: mode === 'native_agent_id' ? (artifact?.name?.value ?? participantId) : undefined,
    fields: {
      project_id: oneLine(setting('project_id') ?? basename(reader.root)),
      workflow: oneLine(options.workflow),
      stage: oneLine(options.stage),
      participant_id: participantId,
      display_name: oneLine(setting('display_name') ?? participantId),
      participant_type: isForSynthesis ? mode : setting('canonical_artifact_type'),
      canonical_artifact_path: artifact && setting('canonical_artifact_path'),
      canonical_artifact_version:
        artifact && (artifact.version ?? setting('canonical_artifact_version') ?? 'current'),
      canonical_artifact_sha256: artifact?.hashes()[0],
      orchestrator_thread_id: threadsOfShell(environment).join(', ') || undefined,
      supersedes: superseded.join(', ') || undefined,
      ...gateFields(options, carrierType),
      ...languageFields(reader, inputs, options.language),
      turn_type: turn,
      knowledge_base_path: options.knowledgeBase && named(paths.existing(options.knowledgeBase)),
    },
  };
}

/** Refuses a run that would not pass preflight, before anything is written. */
function requireReady(projects: OpenProjects, folder: string, files: Record<string, string>): void {
  const trial = projects.withFiles(
    Object.entries(files).map(([name, text]) => [child(folder, name), text]),
  );
  const reader = trial.readerAt(folder);
  const run = beforeLaunch(reader.readRun(folder));
  const findings = checkLaunch(run, reader.project, () => trial.judge(reader).tree);
  // The fields that a project's own schemas ask for are the user's to add afterwards.
  const finding = findings.find(({ ruleId }) => !hasNeed(RULE_BY_ID[ruleId], 'own-schemas'));
  if (!finding) return;
  throw new UsageError(
    `That run would not pass preflight (${finding.ruleId}): ${finding.message} ` +
      'Nothing was written.',
  );
}

export function writeRun(projects: OpenProjects, asked: Request): { run: string; mode: Mode } {
  const { reader } = projectHere(projects);
  const options = completedRedo(projects, reader, asked);
  requireComplete(options);
  const { participantId, runId } = options;
  const invocation = invocationFor(projects, options);
  const chosen = options.folder === undefined ? undefined : projects.paths.absolute(options.folder);
  const freeFolder = (): string =>
    chosen === undefined
      ? freeRunFolder(reader, participantId, runId)
      : chosenRunFolder(projects, reader, chosen);
  const filesFor = (folder: string): Record<string, string> =>
    invocationFiles({
      ...invocation,
      folder: relative(reader.root, folder),
      fields: {
        ...invocation.fields,
        run_id: runId === undefined ? basename(folder) : safeName('run id', runId, '--run-id'),
      },
    });

  const likely = freeFolder();
  requireReady(projects, likely, filesFor(likely));
  return writingIn(dirname(likely), (staging) => {
    // Another command may have taken that folder meanwhile.
    const folder = freeFolder();
    staging.createFolder(folder, filesFor(folder));
    return { run: projects.show(folder), mode: invocation.mode };
  });
}
