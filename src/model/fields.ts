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

/** How a value is read. A `section` is prose that counts as set when anything real stands under it. */
export type FieldKind =
  'id' | 'word' | 'boolean' | 'version' | 'carrier' | 'path' | 'paths' | 'time' | 'text' | 'section';

export interface FieldSpec {
  kind: FieldKind;
  about: string;
  /** The closed list of a word or boolean. */
  words?: readonly string[];
  aliases?: readonly string[];
  /** What stands under it is an instruction or quoted material, and asserts nothing about the run. */
  opaque?: boolean;
  /** Records give this fact, but the protocol has no field for it. */
  unofficial?: boolean;
}

type Extras = Pick<FieldSpec, 'opaque' | 'unofficial' | 'words'>;
const field = (kind: FieldKind, about: string, aliases = '', extras: Extras = {}): FieldSpec => ({
  kind,
  about,
  aliases: aliases ? aliases.split(' ') : [],
  ...extras,
});
const word = (words: readonly string[], about: string, aliases = ''): FieldSpec =>
  field('word', about, aliases, { words });
const flag = (about: string, aliases = ''): FieldSpec => field('boolean', about, aliases, { words: BOOLEANS });
const section = (about: string, aliases = ''): FieldSpec => field('section', about, aliases);
const instruction = (about: string): FieldSpec => field('section', about, '', { opaque: true });
const unofficial = (spec: FieldSpec): FieldSpec => ({ ...spec, unofficial: true });

export const FIELDS = {
  project_id: field('id', 'The project that the run belongs to.'),
  workflow: field('id', 'The workflow that asked for the run.'),
  stage: field('id', 'The step of the workflow.'),
  run_id: field('id', 'The name of this run.'),
  participant_id: field('id', 'The id under which the registry lists the participant.', 'skill_id'),
  display_name: field('text', 'The name that people use for the participant.', 'target_participant_name'),
  participant_type: word(PARTICIPANT_TYPES, 'What kind of participant this is.', 'canonical_artifact_type'),
  canonical_artifact_path: field(
    'path',
    'The prompt or spec that defines the participant, as the registry binds it.',
    'canonical_skill_path canonical_artifact_path_or_pasted_spec',
  ),
  canonical_artifact_version: field('version', 'The version of the artifact, or `current`.', 'skill_version'),
  canonical_artifact_sha256: field('id', 'The SHA-256 of the artifact, taken with LF line ends.'),
  invocation_mode: word([...MODES, ...TURN_TYPES], 'How the participant gets its artifact.', 'execution_mode'),
  packet_type: word(PACKET_TYPES, 'What the packet is for.'),

  carrier_type: word(CARRIER_TYPES, 'What ran the participant.'),
  agent_id: field('carrier', 'The id of the subagent, or the registered name of a native agent.'),
  thread_id: field('carrier', 'The id of the thread that ran the participant.'),
  child_session_id: field('carrier', 'The id of the child session that ran the participant.'),
  external_session_id: field('carrier', 'The id of the session on an outside platform.'),
  orchestrator_thread_id: field(
    'carrier',
    "The id of the operator's own session.",
    'orchestrator_session_id parent_thread_id parent_session_id main_session_id main_thread_id',
  ),
  native_agent_id: field('text', 'The registered name of a native agent.'),
  alias_target: field('id', 'The agent that CLEO ran in place of the one requested.'),
  tier: field('id', 'Where CLEO found the agent; `universal` is its fallback.', 'resolver_tier'),
  source: field('text', 'Where an external reply came from.'),

  execution_status: word(STATUSES, 'How far the run got.'),
  simulation_only: flag('Whether the result was made up in place of a real participant.'),
  strict_invocation_required: flag('Whether the strict invocation profile applies.'),
  no_simulation_requirement: field('text', 'That the operator may not stand in for the participant.'),
  persistent_required: flag('Whether the carrier must be able to resume after a correction.'),
  persistent_available: flag('Whether the carrier can resume.'),
  should_paste_full_prompt_or_spec: flag('Whether the prompt carries the whole artifact.'),
  canonical_artifact_received: flag('Whether the participant got its artifact.'),
  source_material_received: flag('Whether the participant got its inputs.'),
  path_readability_evidence: field('text', 'What shows that the participant could read its artifact.'),
  task_prompt_authority: word([AUTHORITIES.task_prompt_authority], 'The task gives context and never the role.'),
  output_structure_authority: word([AUTHORITIES.output_structure_authority], 'The artifact sets the output structure.'),
  forbidden_role_changes: instruction('What a task may never change about the role.'),
  allowed_wrapper_instructions: instruction('What a task may add to the role.'),
  human_review_language_requirement: field('text', 'The language that the person at the gate needs.'),
  human_review_language_used: field('text', 'The language in which the output was written for that person.'),
  role_integrity_requirement: field('text', 'What keeps the participant in its role.'),
  resume_or_followup_method: field('text', 'How to reach the same carrier again.'),

  input_files: field('paths', 'The files that the participant works on.'),
  context_files: field('paths', 'Files given as background.'),
  returned_output_path: field('path', 'Where the reply is saved.', 'return_path'),
  skill_execution_record_path: field('path', 'Where the record of a local skill is saved.'),
  prompt_to_send_path: field('path', 'Where the startup prompt is saved.'),

  source_primary_language: field('text', 'The main language of the source material.'),
  output_language_policy: field('text', 'How the language of the output is chosen.'),
  human_confirmation_artifact: flag('Whether a person confirms the output at a gate.'),
  gate_id_if_applicable: field('text', 'The gate that the output enters.', 'gate_id'),

  turn_type: field('word', 'The Local CCRA turn.', '', { words: TURN_TYPES }),
  knowledge_base_path: field('path', 'The knowledge base that a Local CCRA reviewer must read.'),

  current_task: instruction('What the participant is asked to do.'),
  embedded_inputs: instruction('Input pasted into the packet.'),
  output_contract: section('What must come back.'),
  continuity_policy: section('Whether and how the exchange goes on.'),
  session_logging: section('Where the session is logged.', 'session_logging_path'),
  forbidden_actions: instruction('What the participant must not do.'),
  runtime_acceptance_rule: instruction('When the runtime accepts the result.'),

  task_input: instruction('What the skill was given.'),
  files_read: section('The files that were read.', 'inputs_actually_received files_or_source_material_actually_read'),
  files_written: section('The files that the skill wrote.'),
  procedure_steps_completed: section('The steps carried out.'),
  validation_checks: section('How the result was checked.'),
  skipped_or_failed_steps: section('The steps left out or failed.'),
  output_summary: section('What the skill produced.'),

  real_run: unofficial(flag('Whether a real participant ran: simulation_only, the other way round.')),
  result_author: unofficial(field('text', 'Who wrote the result: the operator or the participant.')),
  carrier_launched: unofficial(flag('Whether a carrier was launched.')),
  script_failure: unofficial(
    field(
      'text',
      'That a log in the run shows a `crash`, an `error` exit code, an `empty` run, a `dry-run` or a validation that was `not-run`.',
    ),
  ),
  recorded_time: unofficial(field('time', 'When the run was made.')),
  supersedes: unofficial(field('text', 'The run that this one revises or replaces.')),
  blocked_reason: unofficial(field('text', 'Why an attempt was stopped.')),
} satisfies Record<string, FieldSpec>;

export type Field = keyof typeof FIELDS;

/** The keys under which a record may name its carrier. `agent_id` decides where there is one. */
export const CARRIER_ID_FIELDS: readonly Field[] = ['agent_id', 'thread_id', 'child_session_id', 'external_session_id'];

/** Some record must show each of these. A synthesis needs only the last two. */
export const REQUIRED_FIELDS: readonly Field[] = [
  'participant_id',
  'canonical_artifact_path',
  'invocation_mode',
  'carrier_type',
];

/** The fields that both of the protocol's packet forms have. */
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

/** The parts of a skill record. "None" is a fair answer to the last two. */
export const SKILL_RECORD_FIELDS: readonly Field[] = [
  'task_input',
  'files_read',
  'procedure_steps_completed',
  'validation_checks',
  'files_written',
  'skipped_or_failed_steps',
];

/** A word outside the list of one of these is an invalid value; the other lists have rules of their own. */
export const CLOSED_FIELDS: readonly Field[] = [
  'invocation_mode',
  'carrier_type',
  'participant_type',
  'packet_type',
  'execution_status',
  ...(Object.keys(FIELDS) as Field[]).filter((name) => FIELDS[name].kind === 'boolean' && !FIELDS[name].unofficial),
];

/** The name that a skill record's template gives a field. */
export const SKILL_KEYS: Partial<Record<Field, string>> = {
  participant_id: 'skill_id',
  canonical_artifact_path: 'canonical_skill_path',
  canonical_artifact_version: 'skill_version',
  invocation_mode: 'execution_mode',
};
