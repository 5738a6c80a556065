import { CARRIER_ID_FIELDS, type Field } from '../model/fields.js';
import { AUTHORITIES, CCPE_FILES } from '../model/vocabulary.js';
import { consumerSetup, packetProtocol } from '../rules/shared/basis.js';

export interface ChecklistItem {
  source: string;
  text: string;
  /** The rules that answer it. It does not apply where the first does not. */
  rules: string[];
  /** Of a rule that covers many fields, only the problems about these count. */
  about?: string[];
  /** It can pass only if some record gives this field. */
  field?: Field;
  /** The facts to show beside it, where they are not just that field's. */
  shows?: string[];
}

type Row = [text: string, rules: string, detail?: Pick<ChecklistItem, 'about' | 'field' | 'shows'>];
const stating = (field: Field): Row[2] => ({ field, about: [field] });
const showing = (...shows: string[]): Row[2] => ({ shows });
const about = (...keys: string[]): Row[2] => ({ about: keys });
const list = (source: string, rows: Row[]): ChecklistItem[] =>
  rows.map(([text, rules, detail]) => ({ source, text, rules: rules.split(' '), ...detail }));

const NO_PACKET_ALONE: Row = [
  'A packet alone is not taken for a run',
  'packet-only registry-policy',
  about('packet_only_is_execution'),
];
const NO_PROMPT_ALONE: Row = [
  'A prompt alone is not taken for a run',
  'prompt-only registry-policy',
  about('prompt_to_send_only_is_execution'),
];
const PROMPT_WHERE_NEEDED: Row = ['A prompt was written where one is needed', 'prompt-missing'];

/** The items of the protocol's two validation checklists, in their order. */
export const CHECKLIST: readonly ChecklistItem[] = [
  ...list(packetProtocol('12'), [
    [
      'The records agree on who the participant is',
      'required-field field-conflict',
      stating('participant_id'),
    ],
    [
      'The artifact is named or pasted',
      'required-field field-conflict artifact-not-pasted prompt-omits-artifact',
      stating('canonical_artifact_path'),
    ],
    [
      'The mode is stated',
      'required-field invalid-value field-conflict mode-carrier-mismatch',
      stating('invocation_mode'),
    ],
    [
      'The carrier type is stated',
      'required-field invalid-value field-conflict mode-carrier-mismatch',
      stating('carrier_type'),
    ],
    [
      'Persistence is stated, and met',
      'packet-checklist invalid-value persistent-carrier',
      stating('persistent_required'),
    ],
    [
      'Strictness is stated',
      'strict-invocation packet-incomplete invalid-value',
      stating('strict_invocation_required'),
    ],
    ['The records say whether the run is simulated', 'simulation-flag', showing('simulation_only')],
    PROMPT_WHERE_NEEDED,
    [
      'The task is kept apart from the role',
      'role-authority packet-checklist',
      about('task_prompt_authority', 'current_task'),
    ],
    ['There is an output contract', 'packet-incomplete', stating('output_contract')],
    [
      'What a person reviews has a language policy',
      'language-policy',
      stating('output_language_policy'),
    ],
    [
      'What enters a gate is flagged for human confirmation',
      'language-policy',
      stating('human_confirmation_artifact'),
    ],
    ['Session logging is stated', 'packet-checklist', stating('session_logging')],
    ['There is a return path', 'packet-incomplete misplaced-run', stating('returned_output_path')],
    [
      "The participant's output is saved",
      'empty-output packet-only prompt-only run-blocked',
      showing('reply'),
    ],
    [
      'A local skill has its record',
      'skill-record-missing skill-record-incomplete',
      showing('procedure_steps_completed', 'validation_checks'),
    ],
    [
      'A path reference has evidence of the read',
      'path-readability-evidence',
      showing('path_readability_evidence', 'canonical_artifact_received'),
    ],
    [
      'Nothing simulated passes for formal',
      'simulation-flag carrier-not-distinct agent-run-as-skill synthesis-as-participant duplicate-output carrier-reused synthesis-sources unaccepted-input transcript-contradicts',
    ],
    NO_PACKET_ALONE,
    NO_PROMPT_ALONE,
    ['The acceptance rule is stated', 'packet-incomplete', stating('runtime_acceptance_rule')],
  ]),
  ...list(consumerSetup('16'), [
    ['The project records one entrypoint', 'entrypoint-unrecorded'],
    ['The CCPE root has its Interface.md', 'ccpe-file-missing', about(CCPE_FILES.entrypoint)],
    ['The CCPE root has its consumer setup', 'ccpe-file-missing', about(CCPE_FILES.setup)],
    ['The project has a registry', 'registry-missing'],
    ['The registry names its schema', 'registry-invalid', about('schema')],
    ['The registry names the CCPE root', 'registry-invalid', about('ccpe_system_root')],
    [
      'The registry names the packet protocol',
      'registry-invalid',
      about('invocation_protocol_path'),
    ],
    [
      'The participant id is registered',
      'participant-unregistered required-field',
      { about: ['participant_id'], shows: ['participant_id'] },
    ],
    [
      'The participant has a display name',
      'registry-invalid packet-incomplete',
      about('display_name'),
    ],
    [
      "The run's artifact is the registered one",
      'registry-mismatch registry-invalid required-field',
      { about: ['canonical_artifact_path'], shows: ['canonical_artifact_path'] },
    ],
    [
      'The artifact can be read, or is pasted whole',
      'artifact-missing artifact-not-pasted artifact-not-loaded',
    ],
    [
      `The task's authority is ${AUTHORITIES.task_prompt_authority}`,
      'role-authority registry-policy packet-checklist',
      stating('task_prompt_authority'),
    ],
    [
      'The artifact sets the output structure',
      'role-authority registry-policy packet-checklist',
      stating('output_structure_authority'),
    ],
    ['Forbidden role changes are listed', 'forbidden-role-changes'],
    ['The run has a readable folder of its own', 'unreadable-file misplaced-run'],
    ['A packet or skill record was written', 'packet-missing'],
    PROMPT_WHERE_NEEDED,
    [
      'A real carrier is on record',
      'carrier-not-distinct carrier-missing carrier-reused external-source native-agent-identity turn-continuity',
      showing(...CARRIER_ID_FIELDS, 'native_agent_id', 'source'),
    ],
    [
      'The output was saved after a return',
      'execution-status empty-output',
      showing('execution_status'),
    ],
    [
      'A formal output says that it is no simulation',
      'simulation-flag',
      showing('simulation_only'),
    ],
    NO_PACKET_ALONE,
    NO_PROMPT_ALONE,
  ]),
];
