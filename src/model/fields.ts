import {
  AUTHORITIES,
  BOOLEANS,
  CARRIER_TYPES,
  MODES,
  PACKET_TYPES,
  PARTICIPANT_TYPES,
  STATUSES,
  TURN_TYPES,
} from './vocabulary.js';

/**
 * The kind says how a value is read. A `section` is prose, and counts as set when it holds more
 * than a placeholder.
 */
export type FieldKind =
  | 'id'
  | 'word'
  | 'boolean'
  | 'version'
  | 'carrier'
  | 'path'
  | 'paths'
  | 'time'
  | 'text'
  | 'section';

export interface FieldSpec {
  kind: FieldKind;
  about: string;
  /** A word or a boolean must be one of these. */
  words?: readonly string[];
  aliases?: readonly string[];
  /** The field holds an instruction or quoted material, which asserts nothing about the run. */
  opaque?: boolean;
  /** Records give this fact, but the protocol has no field for it. */
  unofficial?: boolean;
}

const SPECS = {
  project_id: { kind: 'id', about: 'The project that the run belongs to.' },
  workflow: { kind: 'id', about: 'The workflow that asked for the run.' },
  stage: { kind: 'id', about: 'The step of the workflow.' },
  run_id: { kind: 'id', about: 'The name of this run.' },
  participant_id: {
    kind: 'id',
    about: 'The id under which the registry lists the participant.',
    aliases: ['skill_id'],
  },
  display_name: {
    kind: 'text',
    about: 'The name that people use for the participant.',
    aliases: ['target_participant_name'],
  },
  participant_type: {
    kind: 'word',
    words: PARTICIPANT_TYPES,
    about: 'What kind of participant this is.',
    aliases: ['canonical_artifact_type'],
  },
  canonical_artifact_path: {
    kind: 'path',
    about: 'The prompt or spec that defines the participant, as the registry binds it.',
    aliases: ['canonical_skill_path', 'canonical_artifact_path_or_pasted_spec'],
  },
  canonical_artifact_version: {
    kind: 'version',
    about: 'The version of the artifact, or `current`.',
    aliases: ['skill_version'],
  },
  canonical_artifact_sha256: {
    kind: 'id',
    about: 'The SHA-256 of the artifact, taken with LF line ends.',
  },
  invocation_mode: {
    kind: 'word',
    words: [...MODES, ...TURN_TYPES],
    about: 'How the participant gets its artifact.',
    aliases: ['execution_mode'],
  },
  packet_type: { kind: 'word', words: PACKET_TYPES, about: 'What the packet is for.' },

  carrier_type: { kind: 'word', words: CARRIER_TYPES, about: 'What ran the participant.' },
  agent_id: {
    kind: 'carrier',
    about: 'The id of the subagent, or the registered name of a native agent.',
  },
  thread_id: { kind: 'carrier', about: 'The id of the thread that ran the participant.' },
  child_session_id: {
    kind: 'carrier',
    about: 'The id of the child session that ran the participant.',
  },
  external_session_id: { kind: 'carrier', about: 'The id of the session on an outside platform.' },
  orchestrator_thread_id: {
    kind: 'carrier',
    about: "The id of the operator's own session.",
    aliases: [
      'orchestrator_session_id',
      'parent_thread_id',
      'parent_session_id',
      'main_session_id',
      'main_thread_id',
    ],
  },
  native_agent_id: { kind: 'text', about: 'The registered name of a native agent.' },
  alias_target: { kind: 'id', about: 'The agent that CLEO ran in place of the one requested.' },
  tier: {
    kind: 'id',
    about: 'Where CLEO found the agent; `universal` is its fallback.',
    aliases: ['resolver_tier'],
  },
  source: { kind: 'text', about: 'Where an external reply came from.' },

  execution_status: { kind: 'word', words: STATUSES, about: 'How far the run got.' },
  simulation_only: {
    kind: 'boolean',
    words: BOOLEANS,
    about: 'Whether the result was made up in place of a real participant.',
  },
  strict_invocation_required: {
    kind: 'boolean',
    words: BOOLEANS,
    about: 'Whether the strict invocation profile applies.',
  },
  no_simulation_requirement: {
    kind: 'text',
    about: 'That the operator may not stand in for the participant.',
  },
  persistent_required: {
    kind: 'boolean',
    words: BOOLEANS,
    about: 'Whether the carrier must be able to resume after a correction.',
  },
  persistent_available: {
    kind: 'boolean',
    words: BOOLEANS,
    about: 'Whether the carrier can resume.',
  },
  should_paste_full_prompt_or_spec: {
    kind: 'boolean',
    words: BOOLEANS,
    about: 'Whether the prompt carries the whole artifact.',
  },
  canonical_artifact_received: {
    kind: 'boolean',
    words: BOOLEANS,
    about: 'Whether the participant got its artifact.',
  },
  source_material_received: {
    kind: 'boolean',
    words: BOOLEANS,
    about: 'Whether the participant got its inputs.',
  },
  path_readability_evidence: {
    kind: 'text',
    about: 'What shows that the participant could read its artifact.',
  },
  task_prompt_authority: {
    kind: 'word',
    words: [AUTHORITIES.task_prompt_authority],
    about: 'The task gives context and never the role.',
  },
  output_structure_authority: {
    kind: 'word',
    words: [AUTHORITIES.output_structure_authority],
    about: 'The artifact sets the output structure.',
  },
  forbidden_role_changes: {
    kind: 'section',
    about: 'What a task may never change about the role.',
    opaque: true,
  },
  allowed_wrapper_instructions: {
    kind: 'section',
    about: 'What a task may add to the role.',
    opaque: true,
  },
  human_review_language_requirement: {
    kind: 'text',
    about: 'The language that the person at the gate needs.',
  },
  human_review_language_used: {
    kind: 'text',
    about: 'The language in which the output was written for that person.',
  },
  role_integrity_requirement: { kind: 'text', about: 'What keeps the participant in its role.' },
  resume_or_followup_method: { kind: 'text', about: 'How to reach the same carrier again.' },

  input_files: { kind: 'paths', about: 'The files that the participant works on.' },
  context_files: { kind: 'paths', about: 'Files given as background.' },
  returned_output_path: {
    kind: 'path',
    about: 'Where the reply is saved.',
    aliases: ['return_path'],
  },
  skill_execution_record_path: {
    kind: 'path',
    about: 'Where the record of a local skill is saved.',
  },
  prompt_to_send_path: { kind: 'path', about: 'Where the startup prompt is saved.' },

  source_primary_language: { kind: 'text', about: 'The main language of the source material.' },
  output_language_policy: { kind: 'text', about: 'How the language of the output is chosen.' },
  human_confirmation_artifact: {
    kind: 'boolean',
    words: BOOLEANS,
    about: 'Whether a person confirms the output at a gate.',
  },
  gate_id_if_applicable: {
    kind: 'text',
    about: 'The gate that the output enters.',
    aliases: ['gate_id'],
  },

  turn_type: { kind: 'word', about: 'The Local CCRA turn.', words: TURN_TYPES },
  knowledge_base_path: {
    kind: 'path',
    about: 'The knowledge base that a Local CCRA reviewer must read.',
  },

  current_task: { kind: 'section', about: 'What the participant is asked to do.', opaque: true },
  embedded_inputs: { kind: 'section', about: 'Input pasted into the packet.', opaque: true },
  output_contract: { kind: 'section', about: 'What must come back.' },
  continuity_policy: { kind: 'section', about: 'Whether and how the exchange goes on.' },
  session_logging: {
    kind: 'section',
    about: 'Where the session is logged.',
    aliases: ['session_logging_path'],
  },
  forbidden_actions: { kind: 'section', about: 'What the participant must not do.', opaque: true },
  runtime_acceptance_rule: {
    kind: 'section',
    about: 'When the runtime accepts the result.',
    opaque: true,
  },

  task_input: { kind: 'section', about: 'What the skill was given.', opaque: true },
  files_read: {
    kind: 'section',
    about: 'The files that were read.',
    aliases: ['inputs_actually_received', 'files_or_source_material_actually_read'],
  },
  files_written: { kind: 'section', about: 'The files that the skill wrote.' },
  procedure_steps_completed: { kind: 'section', about: 'The steps carried out.' },
  validation_checks: { kind: 'section', about: 'How the result was checked.' },
  skipped_or_failed_steps: { kind: 'section', about: 'The steps left out or failed.' },
  output_summary: { kind: 'section', about: 'What the skill produced.' },

  real_run: {
    kind: 'boolean',
    words: BOOLEANS,
    about: 'Whether a real participant ran: simulation_only, the other way round.',
    unofficial: true,
  },
  result_author: {
    kind: 'text',
    about: 'Who wrote the result: the operator or the participant.',
    unofficial: true,
  },
  carrier_launched: {
    kind: 'boolean',
    words: BOOLEANS,
    about: 'Whether a carrier was launched.',
    unofficial: true,
  },
  script_failure: {
    kind: 'text',
    about:
      'That a log in the run shows a `crash`, an `error` exit code, an `empty` run, ' +
      'a `dry-run` or a validation that was `not-run`.',
    unofficial: true,
  },
  recorded_time: { kind: 'time', about: 'When the run was made.', unofficial: true },
  supersedes: {
    kind: 'text',
    about: 'The run that this one revises or replaces.',
    unofficial: true,
  },
  blocked_reason: { kind: 'text', about: 'Why an attempt was stopped.', unofficial: true },
} satisfies Record<string, FieldSpec>;

export type Field = keyof typeof SPECS;

export const FIELDS: Record<Field, FieldSpec> = SPECS;

/** A record may name its carrier under these keys. `agent_id` decides where there is one. */
export const CARRIER_ID_FIELDS: readonly Field[] = [
  'agent_id',
  'thread_id',
  'child_session_id',
  'external_session_id',
];

/** Some record must show each of these. A synthesis needs only the last two. */
export const REQUIRED_FIELDS: readonly Field[] = [
  'participant_id',
  'canonical_artifact_path',
  'invocation_mode',
  'carrier_type',
];

/** Both of the protocol's packet forms have these fields. */
export const PACKET_FIELDS: readonly Field[] = [
  'project_id',
  'workflow',
  'stage',
  'run_id',
  'participant_id',
  'display_name',
  'participant_type',
  'canonical_artifact_path',
  'canonical_artifact_version',
  'invocation_mode',
  'carrier_type',
  'strict_invocation_required',
  'simulation_only',
  'output_contract',
  'returned_output_path',
  'no_simulation_requirement',
  'runtime_acceptance_rule',
];

/** A skill record has these parts. "None" is a fair answer to the last two. */
export const SKILL_RECORD_FIELDS: readonly Field[] = [
  'task_input',
  'files_read',
  'procedure_steps_completed',
  'validation_checks',
  'files_written',
  'skipped_or_failed_steps',
];

/** A skill record's template gives these fields other names. */
export const SKILL_KEYS: Partial<Record<Field, string>> = {
  participant_id: 'skill_id',
  canonical_artifact_path: 'canonical_skill_path',
  canonical_artifact_version: 'skill_version',
  invocation_mode: 'execution_mode',
};

/** A skill record that fills in one of these shows that the skill was executed. */
export const SIGNS_OF_EXECUTION: readonly Field[] = [
  'files_read',
  'procedure_steps_completed',
  'validation_checks',
];
