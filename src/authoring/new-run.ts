import { UsageError } from '../common/errors.js';
import { basename, child, dirname, relative } from '../common/paths.js';
import { withLineFeeds } from '../common/text.js';
import { beforeLaunch, checkLaunch } from '../engine/check-launch.js';
import { guessParticipant } from '../messages/participant-guess.js';
import type { Artifact, Project, Registry } from '../model/project.js';
import { BLOCKED_MISSING_ARTIFACT, type Mode } from '../model/vocabulary.js';
import { isSynthesis } from '../queries/run-kinds.js';
import { defaultFor, settingFor } from '../queries/settings.js';
import { RULE_BY_ID } from '../rules/by-id.js';
import { hasNeed } from '../rules/index.js';
import type { OpenProjects } from '../session/open-projects.js';
import { threadsOfShell } from '../workspace/agents.js';
import { writingIn } from '../workspace/write.js';
import { digestOfInput, inputFiles, textToPaste } from './inputs.js';
import { carrierFor, modeAndTurnFor } from './invocation-choice.js';
import { listedPath, oneLine } from './names.js';
import type { NewRunOptions } from './options.js';
import { projectHere } from './project-here.js';
import { freeRunFolder } from './run-folder.js';
import { type Invocation, invocationFiles } from './templates/invocation.js';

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

function invocationFor(
  projects: OpenProjects,
  participantId: string,
  options: NewRunOptions,
): Omit<Invocation, 'folder'> {
  const { paths, environment } = projects;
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
  const pasted = carrierType === 'external_manual_participant' ? inputs : [];
  const named = (file: string): string => listedPath(reader, file);
  const setting = (key: string): string | undefined =>
    settingFor(registry, participant, key)?.value;
  return {
    mode,
    carrierType,
    task: withLineFeeds(options.task).trim(),
    inputs: inputs.map(named),
    digests: inputs.map((file) => digestOfInput(reader, file)),
    context: inputFiles(paths, reader, options.context ?? [], false).map(named),
    artifactText: artifact?.text,
    embedded: pasted.map((file) => ({ path: named(file), text: textToPaste(environment, file) })),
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
      persistent_required: String(options.persistent === true),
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

export function writeRun(
  projects: OpenProjects,
  participantId: string,
  options: NewRunOptions,
): { run: string; mode: Mode } {
  const invocation = invocationFor(projects, participantId, options);
  const { reader } = projectHere(projects);
  const freeFolder = (): string => freeRunFolder(reader, participantId, options.runId);
  const filesFor = (folder: string): Record<string, string> =>
    invocationFiles({
      ...invocation,
      folder: relative(reader.root, folder),
      fields: { ...invocation.fields, run_id: basename(folder) },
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
