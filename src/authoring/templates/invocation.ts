import { guaranteed } from '../../common/errors.js';
import type { InputDigests } from '../../model/statement.js';
import {
  AUTHORITIES,
  BLOCKED_MISSING_ARTIFACT,
  BLOCKED_WAITING,
  type CarrierType,
  FILE_NAMES,
  type Mode,
} from '../../model/vocabulary.js';
import { isPasteMode } from '../../queries/run-kinds.js';
import {
  type FieldValues,
  fenced,
  packetText,
  returnMetadataList,
  sectioned,
  skillRecordText,
} from './records.js';
import { outputRequirements } from './requirements.js';

export interface SentInputs {
  inputs: string[];
  /** These are the digests of the inputs, in the same order. */
  digests?: (InputDigests | undefined)[];
  /** The text of these inputs is pasted, for a participant that cannot read files. */
  embedded?: { path: string; text: string }[];
}

/** An invocation holds everything that is known of a run before it is launched. */
export interface Invocation extends SentInputs {
  /** The run's folder is relative to the project. */
  folder: string;
  mode: Mode;
  carrierType: CarrierType;
  /** The caller settles these fields, such as the identity. They override the defaults here. */
  fields: FieldValues;
  task: string;
  context: string[];
  artifactText?: string;
  /** A native agent is registered under this name. */
  agentName?: string;
}

/** This matches one line of at least 25 characters with no mark of a label, a table or code. */
const PLAIN_SENTENCE = /^[\p{L}\p{N}][^\n:：<|`]{24,}$/u;
const PLACEHOLDER_OPENING = /^(?:tbd|todo|pending|to be|not |none|n\/a|待|无)/i;

function remarkOn(digests: InputDigests | undefined): string {
  if (!digests) return '';
  const { sha256, reply } = digests;
  return ` (sha256: ${sha256}${reply ? `; its run's reply: ${reply}` : ''})`;
}

const pathList = (paths: string[], digests: SentInputs['digests'] = []): string =>
  paths.map((path, index) => `- \`${path}\`${remarkOn(digests[index])}`).join('\n') || 'None.';

export function inputSection(
  { inputs, embedded = [] }: SentInputs,
  digests?: SentInputs['digests'],
): string {
  const pasted = embedded.map(({ path, text }) => `### ${path}\n\n${fenced(text)}`);
  return [pathList(inputs, digests), ...pasted].join('\n\n');
}

/** Returns the field in which a carrier of some type is to give its own id. */
export function carrierIdNotes(carrierType: string | undefined): FieldValues {
  if (carrierType === 'codex_thread_participant')
    return { thread_id: '<your own thread id, if you can see it>' };
  if (carrierType === 'agent_subsession_participant')
    return { agent_id: '<your own agent id, if you can see it>' };
  if (carrierType !== 'external_manual_participant') return {};
  return { external_session_id: '<the id or link of this conversation, if you can see it>' };
}

export const returnRequest = (asked: FieldValues): string =>
  [
    'Give your whole answer as your reply. ' +
      'End it with this list, with each <note> replaced by what is true.',
    'Return metadata:',
    returnMetadataList({ ...asked, execution_status: 'returned' }),
  ].join('\n\n');

/** Fences any text that could be read as a heading, a field or a placeholder. */
export const asProse = (text: string): string =>
  PLAIN_SENTENCE.test(text) && !PLACEHOLDER_OPENING.test(text) ? text : fenced(text);

function packetTypeFor(mode: Mode): string {
  if (mode === 'local_skill_execution') return 'skill_execution_record';
  if (mode === 'main_session_synthesis') return 'synthesis_record';
  return 'participant_startup_packet';
}

/** Returns the fields that the operator settles before the launch. */
export function preparedFields(invocation: Invocation): FieldValues {
  const { folder, mode, carrierType, task, inputs, context, agentName } = invocation;
  const isSkill = mode === 'local_skill_execution';
  const isSynthesis = mode === 'main_session_synthesis';
  const isSubagent = carrierType === 'agent_subsession_participant';
  return {
    invocation_mode: mode,
    packet_type: packetTypeFor(mode),
    carrier_type: carrierType,
    thread_id: carrierType === 'codex_thread_participant' ? '' : undefined,
    agent_id: agentName ?? (isSubagent ? '' : undefined),
    persistent_required: 'false',
    execution_status: 'prepared',
    strict_invocation_required: 'true',
    simulation_only: 'false',
    prompt_to_send_path: `${folder}/${FILE_NAMES.prompt}`,
    should_paste_full_prompt_or_spec: isPasteMode(mode) ? 'yes' : 'no',
    ...AUTHORITIES,
    no_simulation_requirement: 'true',
    current_task: asProse(task),
    input_files: pathList(inputs, invocation.digests),
    context_files: pathList(context),
    output_contract: isSynthesis
      ? 'What the input runs returned, each point with its source, and no new judgment.'
      : 'The structure that the artifact sets.',
    continuity_policy: 'A follow-up goes to the same carrier.',
    session_logging: 'The carrier keeps its own log; its id goes in the return metadata.',
    forbidden_actions:
      'The operator does not write, reword or complete what a participant returns.',
    returned_output_path: `${folder}/${isSkill ? FILE_NAMES.skill : FILE_NAMES.output}`,
    runtime_acceptance_rule:
      'Rely on the run only once `ccpelint gate` accepts it. ' +
      `If it cannot be carried out, it is ${BLOCKED_WAITING}.`,
    ...invocation.fields,
  };
}

function roleSection({ mode, fields, artifactText }: Invocation): string {
  if (mode === 'main_session_synthesis')
    return (
      'No artifact applies. Put together what the input runs returned, ' +
      'and add no judgment of your own.'
    );
  if (isPasteMode(mode))
    return fenced(guaranteed(artifactText, 'the artifact to paste'), 'markdown');
  return (
    `Before anything else, read \`${fields.canonical_artifact_path}\` in full. ` +
    `If you cannot, answer only ${BLOCKED_MISSING_ARTIFACT} and stop.`
  );
}

function returnSection(
  { mode, carrierType, folder, agentName }: Invocation,
  prepared: FieldValues,
): string {
  if (mode === 'local_skill_execution')
    return `Fill in each part of \`${folder}/${FILE_NAMES.skill}\` as you carry it out.`;
  const isParticipant = mode !== 'main_session_synthesis';
  return returnRequest({
    ...prepared,
    ...carrierIdNotes(carrierType),
    ...(agentName !== undefined && { agent_id: agentName }),
    canonical_artifact_received: isParticipant ? '<true or false>' : undefined,
    source_material_received: isParticipant ? '<true or false>' : undefined,
    path_readability_evidence:
      mode === 'prompt_path_reference'
        ? '<how you read the artifact, its first heading and its number of lines>'
        : undefined,
    persistent_available: prepared.persistent_required === 'true' ? '<true or false>' : undefined,
  });
}

export function promptText(invocation: Invocation, prepared: FieldValues): string {
  const { context, folder } = invocation;
  return sectioned(`Prompt To Send: ${prepared.participant_id}`, [
    ['Canonical Agent Prompt Or Spec', roleSection(invocation)],
    [
      'Runtime Wrapper',
      'What stands above sets your role, method and output structure. ' +
        'What follows is context for one task, and changes none of them.',
    ],
    ['Current Task', prepared.current_task],
    ['Input Files Or Embedded Inputs', inputSection(invocation)],
    ['Context Pack', context.length > 0 ? pathList(context) : undefined],
    ['Output Requirements', outputRequirements(prepared, folder)],
    ['Return Instructions', returnSection(invocation, prepared)],
  ]);
}

/** Returns the files of a new run by name. There is never an output among them. */
export function invocationFiles(invocation: Invocation): Record<string, string> {
  const { mode, inputs } = invocation;
  const prepared = preparedFields(invocation);
  const files = {
    [FILE_NAMES.packet]: packetText(prepared),
    [FILE_NAMES.prompt]: promptText(invocation, prepared),
  };
  if (mode !== 'local_skill_execution') return files;

  const record = skillRecordText({
    ...prepared,
    task_input: `${prepared.current_task}\n\n${pathList(inputs)}`,
    files_read: '<each file that you read, the skill first>',
    files_written: '<each file that you wrote, or None>',
    procedure_steps_completed: '<each step of the skill, as you complete it>',
    validation_checks: '<each check that you ran, and its result>',
    skipped_or_failed_steps: '<each step that you left out or that failed, or None>',
    output_summary: '<what the skill produced>',
  });
  return { ...files, [FILE_NAMES.skill]: record };
}
