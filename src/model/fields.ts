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
export type FieldKind = 'id' | 'word' | 'boolean' | 'version' | 'carrier' | 'path' | 'paths' | 'text' | 'section';

export interface FieldSpec {
  kind: FieldKind;
  about: string;
  /** The closed list of a word or boolean. */
  words?: readonly string[];
  aliases?: readonly string[];
  /** Where what stands under this field is quoted material, and gives no fields of its own. */
  opaque?: 'everywhere' | 'skill';
  /** Its name is also an everyday label, so it does not mark a block as metadata. */
  everyday?: boolean;
}

type Extras = Pick<FieldSpec, 'opaque' | 'everyday' | 'words'>;
const field = (kind: FieldKind, about: string, aliases = '', extras: Extras = {}): FieldSpec => ({
  kind,
  about,
  aliases: aliases ? aliases.split(' ') : [],
  ...extras,
});
const word = (words: readonly string[], about: string, aliases = ''): FieldSpec =>
  field('word', about, aliases, { words });
const flag = (about: string, aliases = ''): FieldSpec => field('boolean', about, aliases, { words: BOOLEANS });
const section = (about: string, aliases = '', opaque?: FieldSpec['opaque']): FieldSpec =>
  field('section', about, aliases, { opaque, everyday: true });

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
  native_agent_id: field('text', 'The registered name of a native agent.', 'agent_name subagent_type resolved_agent'),
  alias_target: field('id', 'The agent that CLEO ran in place of the one requested.'),
  tier: field('id', 'Where CLEO found the agent; `universal` is its fallback.', 'resolver_tier', { everyday: true }),
  source: field('text', 'Where an external reply came from.', 'source_metadata return_source 来源', { everyday: true }),

  execution_status: word(STATUSES, 'How far the run got.'),
  status: field('word', 'In notes, the execution status.', '状态', { words: STATUSES, everyday: true }),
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
  role_integrity_requirement: field('text', 'What keeps the participant in its role.'),
  resume_or_followup_method: field('text', 'How to reach the same carrier again.'),

  input_files: field('paths', 'The files that the participant works on.', '输入文件'),
  context_files: field('paths', 'Files given as background.', '上下文文件'),
  returned_output_path: field('path', 'Where the reply is saved.', 'return_path'),
  skill_execution_record_path: field('path', 'Where the record of a local skill is saved.'),
  prompt_to_send_path: field('path', 'Where the startup prompt is saved.'),

  source_primary_language: field('text', 'The main language of the source material.'),
  output_language_policy: field('text', 'How the language of the output is chosen.'),
  human_confirmation_artifact: flag('Whether a person confirms the output at a gate.'),
  gate_id_if_applicable: field('text', 'The gate that the output enters.', 'gate_id'),

  turn_type: field('word', 'The Local CCRA turn.', 'turn', { words: TURN_TYPES, everyday: true }),
  knowledge_base_path: field('path', 'The knowledge base that a Local CCRA reviewer must read.'),

  current_task: section('What the participant is asked to do.', 'task 任务 当前任务', 'everywhere'),
  embedded_inputs: section('Input pasted into the packet.', 'embedded_input', 'everywhere'),
  output_contract: section('What must come back.'),
  continuity_policy: section('Whether and how the exchange goes on.'),
  session_logging: section('Where the session is logged.', 'session_logging_path'),
  forbidden_actions: section('What the participant must not do.', '禁止事项', 'everywhere'),
  runtime_acceptance_rule: section('When the runtime accepts the result.', 'acceptance_rule 验收规则', 'everywhere'),

  task_input: section('What the skill was given.', '任务输入', 'everywhere'),
  files_read: section('The files that the skill read.', '读取的文件'),
  files_written: section('The files that the skill wrote.', '写入的文件'),
  procedure_steps_completed: section('The steps carried out.', 'procedure_steps steps_completed steps', 'skill'),
  validation_checks: section('How the result was checked.', 'checks validation', 'skill'),
  skipped_or_failed_steps: section('The steps left out or failed.', 'skipped_steps skipped_failed_steps', 'skill'),
  output_summary: section('What the skill produced.', 'summary', 'skill'),
} satisfies Record<string, FieldSpec>;

export type Field = keyof typeof FIELDS;

/** The keys under which a record may name its carrier. `agent_id` decides where there is one. */
export const CARRIER_ID_FIELDS: readonly Field[] = ['agent_id', 'thread_id', 'child_session_id', 'external_session_id'];

/** Without these a record cannot be evidence. A synthesis has no artifact. */
export const REQUIRED_FIELDS: Record<'packet' | 'output' | 'skill', readonly Field[]> = {
  packet: ['participant_id', 'canonical_artifact_path', 'invocation_mode', 'carrier_type'],
  output: ['participant_id'],
  skill: ['participant_id', 'canonical_artifact_path'],
};

/** A word outside the list of one of these is an invalid value; the other lists have rules of their own. */
export const CLOSED_FIELDS: readonly Field[] = [
  'invocation_mode',
  'carrier_type',
  'participant_type',
  'packet_type',
  'execution_status',
  ...(Object.keys(FIELDS) as Field[]).filter((name) => FIELDS[name].kind === 'boolean'),
];

/** The name that a skill record's template gives a field. */
export const SKILL_KEYS: Partial<Record<Field, string>> = {
  participant_id: 'skill_id',
  canonical_artifact_path: 'canonical_skill_path',
  canonical_artifact_version: 'skill_version',
  invocation_mode: 'execution_mode',
};
