// These are the items of the protocol's two validation checklists. Each rule declares which of them
// it answers.
import { CARRIER_ID_FIELDS, type Field } from './fields.js';
import { AUTHORITIES, CCPE_FILES } from './vocabulary.js';

export interface ChecklistItem {
  text: string;
  /** The item is about this field alone, and can pass only if some record gives it. */
  field?: Field;
  /** Where a rule covers many fields or registry keys, only its findings about these count. */
  about?: readonly string[];
  /** These facts are shown beside the item. */
  shows?: readonly string[];
}

export const CHECKLIST_ITEMS = {
  participant: { text: 'The records agree on who the participant is', field: 'participant_id' },
  artifact: { text: 'The artifact is named or pasted', field: 'canonical_artifact_path' },
  mode: { text: 'The mode is stated', field: 'invocation_mode' },
  'carrier-type': { text: 'The carrier type is stated', field: 'carrier_type' },
  persistence: { text: 'Persistence is stated, and met', field: 'persistent_required' },
  strictness: { text: 'Strictness is stated', field: 'strict_invocation_required' },
  'simulation-stated': {
    text: 'The records say whether the run is simulated',
    shows: ['simulation_only'],
  },
  prompt: { text: 'A prompt was written where one is needed' },
  'task-apart': {
    text: 'The task is kept apart from the role',
    about: ['task_prompt_authority', 'current_task'],
  },
  'output-contract': { text: 'There is an output contract', field: 'output_contract' },
  language: {
    text: 'What a person reviews has a language policy',
    field: 'output_language_policy',
  },
  'human-confirmation': {
    text: 'What enters a gate is flagged for human confirmation',
    field: 'human_confirmation_artifact',
  },
  logging: { text: 'Session logging is stated', field: 'session_logging' },
  'return-path': { text: 'There is a return path', field: 'returned_output_path' },
  'output-saved': { text: "The participant's output is saved", shows: ['reply'] },
  'skill-record': {
    text: 'A local skill has its record',
    shows: ['procedure_steps_completed', 'validation_checks'],
  },
  'read-evidence': {
    text: 'A path reference has evidence of the read',
    shows: ['path_readability_evidence', 'canonical_artifact_received'],
  },
  'nothing-simulated': { text: 'Nothing simulated passes for formal' },
  'no-packet-alone': {
    text: 'A packet alone is not taken for a run',
    about: ['packet_only_is_execution'],
  },
  'no-prompt-alone': {
    text: 'A prompt alone is not taken for a run',
    about: ['prompt_to_send_only_is_execution'],
  },
  'acceptance-rule': { text: 'The acceptance rule is stated', field: 'runtime_acceptance_rule' },
  entrypoint: { text: 'The project records one entrypoint' },
  'interface-file': { text: 'The CCPE root has its Interface.md', about: [CCPE_FILES.entrypoint] },
  'setup-file': { text: 'The CCPE root has its consumer setup', about: [CCPE_FILES.setup] },
  registry: { text: 'The project has a registry' },
  'registry-schema': { text: 'The registry names its schema', about: ['schema'] },
  'registry-root': { text: 'The registry names the CCPE root', about: ['ccpe_system_root'] },
  'registry-protocol': {
    text: 'The registry names the packet protocol',
    about: ['invocation_protocol_path'],
  },
  registered: {
    text: 'The participant id is registered',
    about: ['participant_id'],
    shows: ['participant_id'],
  },
  'display-name': { text: 'The participant has a display name', about: ['display_name'] },
  'artifact-bound': {
    text: "The run's artifact is the registered one",
    about: ['canonical_artifact_path'],
    shows: ['canonical_artifact_path'],
  },
  'artifact-readable': { text: 'The artifact can be read, or is pasted whole' },
  'task-authority': {
    text: `The task's authority is ${AUTHORITIES.task_prompt_authority}`,
    field: 'task_prompt_authority',
  },
  'output-authority': {
    text: 'The artifact sets the output structure',
    field: 'output_structure_authority',
  },
  'role-changes': { text: 'Forbidden role changes are listed' },
  'run-folder': { text: 'The run has a readable folder of its own' },
  packet: { text: 'A packet or skill record was written' },
  carrier: {
    text: 'A real carrier is on record',
    shows: [...CARRIER_ID_FIELDS, 'native_agent_id', 'source'],
  },
  returned: { text: 'The output was saved after a return', shows: ['execution_status'] },
  'no-simulation': {
    text: 'A formal output says that it is no simulation',
    shows: ['simulation_only'],
  },
} satisfies Record<string, ChecklistItem>;

export type ChecklistItemId = keyof typeof CHECKLIST_ITEMS;

/** This is the order of the Agent Invocation Packet Protocol, §12. */
export const PACKET_CHECKLIST: readonly ChecklistItemId[] = [
  'participant',
  'artifact',
  'mode',
  'carrier-type',
  'persistence',
  'strictness',
  'simulation-stated',
  'prompt',
  'task-apart',
  'output-contract',
  'language',
  'human-confirmation',
  'logging',
  'return-path',
  'output-saved',
  'skill-record',
  'read-evidence',
  'nothing-simulated',
  'no-packet-alone',
  'no-prompt-alone',
  'acceptance-rule',
];

/** This is the order of the CCPE Agent Consumer Setup, §16. */
export const SETUP_CHECKLIST: readonly ChecklistItemId[] = [
  'entrypoint',
  'interface-file',
  'setup-file',
  'registry',
  'registry-schema',
  'registry-root',
  'registry-protocol',
  'registered',
  'display-name',
  'artifact-bound',
  'artifact-readable',
  'task-authority',
  'output-authority',
  'role-changes',
  'run-folder',
  'packet',
  'prompt',
  'carrier',
  'returned',
  'no-simulation',
  'no-packet-alone',
  'no-prompt-alone',
];
