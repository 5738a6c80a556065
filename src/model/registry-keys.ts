import {
  BOOLEANS,
  CARRIER_TYPES,
  MODES,
  PARTICIPANT_TYPES,
  REGISTRY_SCHEMA,
  TURN_TYPES,
} from './vocabulary.js';

export interface RegistryKey {
  kind: 'id' | 'text' | 'word' | 'version' | 'path' | 'folder' | 'list';
  about: string;
  words?: readonly string[];
}

const mode: RegistryKey = {
  kind: 'word',
  words: [...MODES, ...TURN_TYPES],
  about: 'The mode for new runs.',
};
const carrier: RegistryKey = {
  kind: 'word',
  words: CARRIER_TYPES,
  about: 'The carrier type for new runs.',
};

/** A registry may have these keys at its top, in its defaults or in a participant's entry. */
export const REGISTRY_KEYS = {
  schema: { kind: 'word', words: [REGISTRY_SCHEMA], about: 'The version of the registry format.' },
  project_id: { kind: 'id', about: 'The name of the project.' },
  project_root: {
    kind: 'folder',
    about: 'The project folder on the machine that writes the records.',
  },
  ccpe_system_root: {
    kind: 'folder',
    about: 'The folder that holds Interface.md and the canonical artifacts.',
  },
  invocation_protocol_path: { kind: 'path', about: 'The Agent Invocation Packet Protocol.' },
  default_run_root: { kind: 'folder', about: 'The folder under which runs are filed.' },
  strict_invocation_required: {
    kind: 'word',
    words: BOOLEANS,
    about: 'Whether runs must follow the strict invocation profile.',
  },
  no_simulation_requirement: {
    kind: 'word',
    words: BOOLEANS,
    about: 'Whether simulating a participant is forbidden.',
  },
  allow_simulation: {
    kind: 'word',
    words: BOOLEANS,
    about: 'Whether simulating a participant is allowed.',
  },
  packet_only_is_execution: {
    kind: 'word',
    words: BOOLEANS,
    about: 'Whether a packet alone counts as a run.',
  },
  prompt_to_send_only_is_execution: {
    kind: 'word',
    words: BOOLEANS,
    about: 'Whether a prompt alone counts as a run.',
  },
  task_prompt_authority: { kind: 'id', about: 'What the task may decide: task_context_only.' },
  output_structure_authority: {
    kind: 'id',
    about: 'What sets the output structure: canonical_artifact.',
  },
  invocation_mode: mode,
  carrier_type: carrier,
  default_invocation_mode: mode,
  default_carrier_type: carrier,
  display_name: { kind: 'text', about: 'The name that people use for the participant.' },
  canonical_artifact_path: {
    kind: 'path',
    about: 'The prompt or spec that defines the participant.',
  },
  canonical_artifact_type: {
    kind: 'word',
    words: PARTICIPANT_TYPES,
    about: 'What kind of participant it is.',
  },
  canonical_artifact_version: {
    kind: 'version',
    about: 'The version of the artifact, or `current`.',
  },
  forbidden_role_changes: { kind: 'list', about: 'What a task may never change about the role.' },
} satisfies Record<string, RegistryKey>;
