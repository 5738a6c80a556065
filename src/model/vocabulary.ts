export const FILE_NAMES = {
  packet: 'agent-invocation-packet.md',
  prompt: 'prompt-to-send.md',
  output: 'returned-output.md',
  skill: 'skill-execution-record.md',
  metadata: 'run-metadata.json',
  notes: 'run-notes.md',
  report: '04_LOCAL_CCRA_REVIEW_REPORT.md',
  plan: 'next-review-requirements.md',
  receipt: 'ccpelint-receipt.json',
  approval: 'ccpelint-approval.json',
} as const;
export type FileRole = keyof typeof FILE_NAMES;

/** These files hold what a run produced, so whoever takes one as input relies on that run. */
export const RESULT_ROLES = ['output', 'skill', 'report', 'plan'] as const;

/** `record` puts this in the name of a result that it sets aside, which then counts for no run. */
export const WITHDRAWN = '.withdrawn';

/** The folders that hold ccpelint's locks and half-done writes have names that start with this. */
export const TEMPORARY_PREFIX = '.ccpelint-';

/** A folder that holds one of these is a run. */
export const RUN_MARKERS: readonly FileRole[] = ['packet', 'prompt', 'output', 'skill', 'report'];

export const REGISTRY_FOLDERS = ['ccpe', 'audit'];
export const REGISTRY_NAME = /^(ccpe-)?agent-registry\.ya?ml$/i;
export const REGISTRY_SCHEMA = 'ccpe.agent.consumer.registry.v1';
export const DEFAULT_RUN_ROOT = 'ccpe/invocations';
export const POLICY_FILE = 'invocation-policy.md';
export const BASELINE_FILE = '.ccpelint-baseline.json';
export const CONFIG_FILE = '.ccpelintrc.json';

/** A CCPE root must hold these files. */
export const CCPE_FILES = {
  entrypoint: 'Interface.md',
  setup: 'runtimes/hybrid/ccpe-agent-consumer-setup.md',
  protocol: 'runtimes/hybrid/agent-invocation-packet.protocol.md',
} as const;

export const MODES = [
  'full_prompt_paste',
  'prompt_path_reference',
  'native_agent_id',
  'local_skill_execution',
  'manual_handoff',
  'main_session_synthesis',
] as const;
export type Mode = (typeof MODES)[number];

export const CARRIER_TYPES = [
  'codex_thread_participant',
  'agent_subsession_participant',
  'local_skill_execution',
  'external_manual_participant',
  'main_session_synthesis',
] as const;
export type CarrierType = (typeof CARRIER_TYPES)[number];

export const PARTICIPANT_TYPES = [
  'ccpe_lite',
  'ccpe_agent',
  'ccpe_skill',
  'ccpe_runtime_node',
  'native_agent',
  'external_agent',
  'human',
  'main_session_synthesis',
] as const;

export const PACKET_TYPES = [
  'orchestrator_index',
  'participant_startup_packet',
  'skill_execution_record',
  'synthesis_record',
] as const;

export const BLOCKED_WAITING = 'blocked_waiting_for_participant_output';
export const BLOCKED_MISSING_ARTIFACT = 'blocked_missing_canonical_artifact';
export const STATUSES = [
  'prepared',
  'sent',
  'returned',
  'blocked',
  'failed',
  'simulation_only',
  BLOCKED_WAITING,
  BLOCKED_MISSING_ARTIFACT,
] as const;

export const TURN_TYPES = ['review_turn', 'planning_turn', 'comparison_turn'] as const;
export type TurnType = (typeof TURN_TYPES)[number];

/** The note that a comparison turn gives is saved under this name. */
export const COMPARISON_FILE = '05_WEB_LOCAL_CCRA_COMPARISON.md';

/** A later turn of a run is one of these. Only a follow-up is not part of Local CCRA. */
export const LATER_TURNS = ['planning', 'comparison', 'follow-up'] as const;
export type LaterTurn = (typeof LATER_TURNS)[number];

export const REPORT_SECTIONS = [
  'Issue Mechanism Diagnosis',
  'Patch Scope Judgment',
  'Verification Evidence Requirements',
  'Calibration-Only Candidates',
  'Helper Output Confidence',
  'Final Action Recommendation',
];
/** A report needs these sections if it cites before-and-after evidence. */
export const BEFORE_AFTER_SECTIONS = [
  'Before / After Behavior Review',
  'Non-Target Behavior Changes',
];
export const PLAN_SECTIONS = [
  'Next Review Goal',
  'Required Submitted Materials',
  'Required Verification Evidence',
  'Expected Before / After Comparisons',
  'Open Owner Decisions',
  'Explicit Non-Goals',
  'Recommended Web CCRA Review Questions',
];
export const FINAL_ACTIONS = [
  'fix_now',
  'document_only',
  'defer_to_calibration',
  'do_not_open_patch_round',
  'ready_for_web_review_after_local_repairs',
];

/** `record --append` adds a turn under this heading. */
export const NEXT_TURN = '# Next Turn';

export const BOOLEANS = ['true', 'false'] as const;

export const AUTHORITIES = {
  task_prompt_authority: 'task_context_only',
  output_structure_authority: 'canonical_artifact',
} as const;
export const SIMULATION_LABELS = [
  'simulation-only',
  'excluded-from-synthesis',
  'not-a-formal-report',
] as const;
export const CLEO_FALLBACK = 'cleo-subagent';

export const CCRA_WORKFLOW_ID = 'ccra-local-review';

/** This participant does Step 0 of the distillation workflow, which the owner may correct. */
export const ALIGNMENT_REVIEWER = 'whole-source-gestalt-reviewer';

export const MIRROR_POLICY = 'mirror_source_primary_language';

export const VERDICTS = ['formal', 'synthesis', 'simulation', 'blocked', 'rejected'] as const;
export type Verdict = (typeof VERDICTS)[number];

const BYTES_PER_MIB = 1_048_576;
const MAX_FILE_MIB = 32;
export const MAX_FILE_BYTES = MAX_FILE_MIB * BYTES_PER_MIB;
export const MAX_NESTING = 64;

export const PASTE_MODES: readonly string[] = ['full_prompt_paste', 'manual_handoff'];

export const THREAD_CARRIERS: readonly string[] = [
  'codex_thread_participant',
  'agent_subsession_participant',
];
