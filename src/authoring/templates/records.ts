// These functions fill the protocol's forms with field values. `new`, `record` and the rules'
// examples all write through them.
import { fenceFor } from '../../common/text.js';
import { FIELDS, type Field, SKILL_KEYS } from '../../model/fields.js';

/** An empty value leaves a blank to fill in; a field that is not given is left out. */
export type FieldValues = Partial<Record<Field, string>>;

/**
 * A section that starts with a field of the kind `section`, or that has only one field, holds that
 * field's text. All other fields are written as a list.
 */
type Section = [heading: string, first: Field, ...rest: Field[]];

/** A form may write some fields under names of its own. */
type FieldNames = Partial<Record<Field, string>>;

const SHORTEST_FENCE = 3;

const ARTIFACT: Field[] = ['canonical_artifact_path', 'canonical_artifact_version'];
const LANGUAGE: Field[] = [
  'source_primary_language',
  'output_language_policy',
  'human_review_language_requirement',
  'human_confirmation_artifact',
  'gate_id_if_applicable',
];

const PACKET: Section[] = [
  [
    'Invocation Identity',
    'project_id',
    'workflow',
    'stage',
    'run_id',
    'participant_id',
    'display_name',
    'participant_type',
    ...ARTIFACT,
    'canonical_artifact_sha256',
    'invocation_mode',
    'packet_type',
    'turn_type',
    'knowledge_base_path',
    'supersedes',
  ],
  [
    'Carrier Metadata',
    'carrier_type',
    'thread_id',
    'agent_id',
    'orchestrator_thread_id',
    'persistent_required',
    'execution_status',
    'strict_invocation_required',
    'simulation_only',
    'skill_execution_record_path',
    'prompt_to_send_path',
  ],
  [
    'Canonical Artifact Handling',
    'should_paste_full_prompt_or_spec',
    'task_prompt_authority',
    'output_structure_authority',
    'no_simulation_requirement',
    'path_readability_evidence',
  ],
  ['Current Task', 'current_task'],
  ['Input Files', 'input_files'],
  ['Context Files', 'context_files'],
  ['Output Contract', 'output_contract', ...LANGUAGE],
  ['Continuity Policy', 'continuity_policy'],
  ['Session Logging', 'session_logging'],
  ['Forbidden Actions', 'forbidden_actions'],
  ['Return Path', 'returned_output_path'],
  ['Runtime Acceptance Rule', 'runtime_acceptance_rule'],
];

const RETURN_METADATA: Field[] = [
  'run_id',
  'participant_id',
  'canonical_artifact_path',
  'invocation_mode',
  'turn_type',
  'carrier_type',
  'thread_id',
  'agent_id',
  'external_session_id',
  'source',
  'canonical_artifact_received',
  'source_material_received',
  'path_readability_evidence',
  'persistent_available',
  'execution_status',
  'simulation_only',
];

const SKILL_RECORD: Section[] = [
  [
    'Skill Identity',
    'run_id',
    'participant_id',
    ...ARTIFACT,
    'invocation_mode',
    'carrier_type',
    'strict_invocation_required',
    'simulation_only',
  ],
  ['Task Input', 'task_input'],
  ['Files Read', 'files_read'],
  ['Files Written', 'files_written'],
  ['Procedure Steps Completed', 'procedure_steps_completed'],
  ['Validation Checks', 'validation_checks'],
  ['Skipped Or Failed Steps', 'skipped_or_failed_steps'],
  ['Output Summary', 'output_summary'],
];

function fieldList(fields: Field[], values: FieldValues, names: FieldNames = {}): string {
  return fields
    .filter((field) => values[field] !== undefined)
    .map((field) => `- ${names[field] ?? field}: ${values[field]}`.trimEnd())
    .join('\n');
}

/** Writes a document with numbered sections. It leaves out those whose body is undefined. */
export function sectioned(
  title: string,
  sections: [heading: string, body: string | undefined][],
): string {
  const present = sections.filter(([, body]) => body !== undefined);
  let text = `# ${title}\n`;
  for (const [index, [heading, body]] of present.entries()) {
    text += `\n## ${index + 1}. ${heading}\n`;
    if (body) text += `\n${body}\n`;
  }
  return text;
}

function bodyOf(
  [, first, ...rest]: Section,
  values: FieldValues,
  names?: FieldNames,
): string | undefined {
  if (rest.length > 0 && FIELDS[first].kind !== 'section')
    return fieldList([first, ...rest], values, names);
  const text = values[first];
  const list = fieldList(rest, values);
  if (text === undefined && !list) return undefined;
  return [text, list].filter(Boolean).join('\n\n');
}

function render(
  title: string,
  sections: Section[],
  values: FieldValues,
  names?: FieldNames,
): string {
  return sectioned(
    `${title}: ${values.participant_id}`,
    sections.map((section) => [section[0], bodyOf(section, values, names)]),
  );
}

export const packetText = (values: FieldValues): string =>
  render('Agent Invocation Packet', PACKET, values);

export const skillRecordText = (values: FieldValues): string =>
  render('Skill Execution Record', SKILL_RECORD, values, SKILL_KEYS);

export const returnMetadataList = (values: FieldValues): string =>
  fieldList(RETURN_METADATA, values);

/** Returns an output up to where the reply begins. `extra` is a further line of its metadata. */
export function outputHead(values: FieldValues, extra?: string): string {
  const metadata = [returnMetadataList(values), extra].filter(Boolean).join('\n');
  return `${sectioned(`Returned Output: ${values.participant_id}`, [
    ['Return Metadata', metadata],
    ['Participant Output', ''],
  ])}\n`;
}

/** Puts text in a fence that nothing inside it can close. */
export function fenced(text: string, language = 'text'): string {
  const fence = fenceFor(text, SHORTEST_FENCE);
  return `${fence}${language}\n${text.trimEnd()}\n${fence}`;
}
