import { UsageError } from '../common/errors.js';
import { basename, dirname } from '../common/paths.js';
import { oneOf } from '../messages/nearest.js';
import type { Artifact } from '../model/project.js';
import {
  BLOCKED_MISSING_ARTIFACT,
  type CarrierType,
  type Mode,
  PARTICIPANT_TYPES,
} from '../model/vocabulary.js';
import type { OpenProjects } from '../session/open-projects.js';
import { readText } from '../workspace/read-text.js';
import { replaceText } from '../workspace/write.js';
import { safeName, writtenPath } from './names.js';
import type { RegisterOptions, Registered } from './options.js';
import { projectHere } from './project-here.js';
import { holdsParticipants, withEntries } from './registry-edits.js';
import { yamlText } from './templates/project.js';

type ParticipantType = (typeof PARTICIPANT_TYPES)[number];

const TYPE_BY_PATH: [RegExp, ParticipantType][] = [
  [/\.cant$|\/\.claude\/agents\//i, 'native_agent'],
  [/[./]skill\.md$/i, 'ccpe_skill'],
  [/\.agent\.md$/i, 'ccpe_agent'],
  [/\.prompt\.md$/i, 'ccpe_lite'],
  [/\.runtime\.md$/i, 'ccpe_runtime_node'],
];
const ARTIFACT_ENDING = /(?:\.(?:prompt|agent|skill|runtime))?\.\w+$/i;
/** These participants do not run in a thread, so their entries say how they are invoked. */
const USUAL_INVOCATION: Partial<Record<ParticipantType, [Mode, CarrierType]>> = {
  ccpe_skill: ['local_skill_execution', 'local_skill_execution'],
  native_agent: ['native_agent_id', 'agent_subsession_participant'],
  external_agent: ['full_prompt_paste', 'external_manual_participant'],
  human: ['manual_handoff', 'external_manual_participant'],
};

function typeOf({ path, artifactType = '' }: Artifact, asked: string | undefined): ParticipantType {
  if (asked !== undefined) return oneOf('participant type', asked, PARTICIPANT_TYPES);
  for (const [pattern, type] of TYPE_BY_PATH) if (pattern.test(path)) return type;
  const declared = artifactType.replaceAll('-', '_');
  for (const type of PARTICIPANT_TYPES) {
    if (declared && (declared.startsWith(type) || type.startsWith(declared))) return type;
  }
  throw new UsageError(
    `Cannot tell what kind of participant ${basename(path)} is. ` +
      `Give --type, one of ${PARTICIPANT_TYPES.join(', ')}.`,
  );
}

function idOf({ path }: Artifact): string {
  const name = basename(path);
  if (name.toLowerCase() === 'skill.md') return basename(dirname(path));
  return name.replace(ARTIFACT_ENDING, '');
}

function entryOf(id: string, path: string, artifact: Artifact, type: ParticipantType): object {
  const [mode, carrier] = USUAL_INVOCATION[type] ?? [];
  return {
    display_name: artifact.title ?? artifact.name?.value ?? id,
    canonical_artifact_path: path,
    canonical_artifact_type: type,
    canonical_artifact_version: artifact.version ?? 'current',
    default_invocation_mode: mode,
    default_carrier_type: carrier,
  };
}

export function registerArtifacts(
  projects: OpenProjects,
  named: readonly string[],
  options: RegisterOptions,
): Registered[] {
  const { paths, environment } = projects;
  const { reader, registry } = projectHere(projects);
  const files = [named].flat().flatMap((path) => {
    const inProject = reader.locate(path, [environment.cwd]);
    return path && inProject.state === 'found' ? inProject.path : paths.targetsOf(path);
  });
  if (options.id !== undefined && files.length > 1) {
    throw new UsageError('--id names one participant, so give one artifact with it.');
  }

  const { artifacts } = reader.project;
  const bound = new Map(
    [...registry.participants.keys()].map((id) => [id, artifacts.get(id)?.path]),
  );
  const entries = new Map<string, object>();
  const registered: Registered[] = [];
  for (const file of files) {
    const artifact = reader.readArtifact(file);
    if (artifact.text === undefined) {
      const reason = artifact.reason ?? 'cannot be read';
      throw new UsageError(`${BLOCKED_MISSING_ARTIFACT}: ${paths.show(file)} ${reason}.`);
    }
    const id = safeName('participant id', options.id ?? idOf(artifact), '--id');
    const path = writtenPath(reader, file);
    const added = bound.get(id) !== file;
    if (added && bound.has(id)) {
      throw new UsageError(
        `${id} is already bound to another artifact. Choose another id with --id.`,
      );
    }
    if (added) entries.set(id, entryOf(id, path, artifact, typeOf(artifact, options.type)));
    bound.set(id, file);
    registered.push({ id, path, added });
  }
  if (entries.size === 0) return registered;

  const text = withEntries(readText(environment.source, registry.file), yamlText(entries));
  if (!holdsParticipants(registry.file, text, [...bound.keys()])) {
    throw new UsageError(
      `Cannot add to ${paths.show(registry.file)}: ` +
        'write its participants as a map, one id to a line, first.',
    );
  }
  replaceText(registry.file, text);
  return registered;
}
