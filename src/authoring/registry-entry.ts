// This works out a participant's entry from its artifact.
import { UsageError } from '../common/errors.js';
import { basename, dirname } from '../common/paths.js';
import { oneOf } from '../messages/nearest.js';
import type { Artifact } from '../model/project.js';
import { type CarrierType, type Mode, PARTICIPANT_TYPES } from '../model/vocabulary.js';

type ParticipantType = (typeof PARTICIPANT_TYPES)[number];

const TYPE_BY_PATH: [RegExp, ParticipantType][] = [
  [/\.cant$|\/\.(?:claude|codex)\/agents\//i, 'native_agent'],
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

export function idOf({ path }: Artifact): string {
  const name = basename(path);
  if (name.toLowerCase() === 'skill.md') return basename(dirname(path));
  return name.replace(ARTIFACT_ENDING, '');
}

export function entryOf(id: string, path: string, artifact: Artifact, askedType?: string): object {
  const type = typeOf(artifact, askedType);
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
