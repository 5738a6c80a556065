import { carrierReused } from './across/carrier-reused.js';
import { duplicateOutput } from './across/duplicate-output.js';
import { synthesisSources } from './across/synthesis-sources.js';
import { unacceptedInput } from './across/unaccepted-input.js';
import { artifactVersion } from './binding/artifact-version.js';
import { misplacedRun } from './binding/misplaced-run.js';
import { participantUnregistered } from './binding/participant-unregistered.js';
import { registryMismatch } from './binding/registry-mismatch.js';
import { carrierMissing } from './carrier/carrier-missing.js';
import { carrierNotDistinct } from './carrier/carrier-not-distinct.js';
import { externalSource } from './carrier/external-source.js';
import { modeCarrierMismatch } from './carrier/mode-carrier-mismatch.js';
import { persistentCarrier } from './carrier/persistent-carrier.js';
import { transcriptContradicts } from './carrier/transcript-contradicts.js';
import { knowledgeBase } from './ccra/knowledge-base.js';
import { reportShape } from './ccra/report-shape.js';
import { turnContinuity } from './ccra/turn-continuity.js';
import { turnRecord } from './ccra/turn-record.js';
import { emptyOutput } from './content/empty-output.js';
import { garbledText } from './content/garbled-text.js';
import { inputMismatch } from './content/input-mismatch.js';
import { languagePolicy } from './content/language-policy.js';
import { locatorOnlySource } from './content/locator-only-source.js';
import { pathMissing } from './content/path-missing.js';
import { replyAltered } from './content/reply-altered.js';
import { fieldConflict } from './fields/field-conflict.js';
import { invalidValue } from './fields/invalid-value.js';
import { packetChecklist } from './fields/packet-checklist.js';
import { packetIncomplete } from './fields/packet-incomplete.js';
import { projectSchema } from './fields/project-schema.js';
import { requiredField } from './fields/required-field.js';
import { roleAuthority } from './fields/role-authority.js';
import { strictInvocation } from './fields/strict-invocation.js';
import { evidenceRewritten } from './history/evidence-rewritten.js';
import { nativeAgentDefinition } from './native/native-agent-definition.js';
import { nativeAgentIdentity } from './native/native-agent-identity.js';
import { artifactCopied } from './project/artifact-copied.js';
import { artifactMissing } from './project/artifact-missing.js';
import { ccpeFileMissing } from './project/ccpe-file-missing.js';
import { ccpeRootUnreachable } from './project/ccpe-root-unreachable.js';
import { entrypointUnrecorded } from './project/entrypoint-unrecorded.js';
import { forbiddenRoleChanges } from './project/forbidden-role-changes.js';
import { registryInvalid } from './project/registry-invalid.js';
import { registryMissing } from './project/registry-missing.js';
import { registryPolicy } from './project/registry-policy.js';
import { artifactNotLoaded } from './prompt/artifact-not-loaded.js';
import { artifactNotPasted } from './prompt/artifact-not-pasted.js';
import { pathReadabilityEvidence } from './prompt/path-readability-evidence.js';
import { promptMissing } from './prompt/prompt-missing.js';
import { promptOmitsArtifact } from './prompt/prompt-omits-artifact.js';
import type { Rule } from './rule.js';
import { agentRunAsSkill } from './skill/agent-run-as-skill.js';
import { skillRecordIncomplete } from './skill/skill-record-incomplete.js';
import { skillRecordMissing } from './skill/skill-record-missing.js';
import { synthesisAsParticipant } from './skill/synthesis-as-participant.js';
import { executionStatus } from './state/execution-status.js';
import { packetMissing } from './state/packet-missing.js';
import { packetOnly } from './state/packet-only.js';
import { promptOnly } from './state/prompt-only.js';
import { runBlocked } from './state/run-blocked.js';
import { simulationFlag } from './state/simulation-flag.js';
import { simulationOnly } from './state/simulation-only.js';
import { staleStatus } from './state/stale-status.js';
import { unreadableFile } from './state/unreadable-file.js';

/** Every rule, in the order in which they run. The last two go by the verdicts that the others leave. */
export const RULES: readonly Rule[] = [
  registryMissing,
  registryInvalid,
  registryPolicy,
  forbiddenRoleChanges,
  entrypointUnrecorded,
  ccpeRootUnreachable,
  ccpeFileMissing,
  artifactMissing,
  artifactCopied,
  nativeAgentDefinition,
  unreadableFile,
  packetOnly,
  promptOnly,
  runBlocked,
  simulationOnly,
  packetMissing,
  simulationFlag,
  executionStatus,
  staleStatus,
  emptyOutput,
  garbledText,
  replyAltered,
  inputMismatch,
  requiredField,
  packetIncomplete,
  packetChecklist,
  invalidValue,
  fieldConflict,
  participantUnregistered,
  registryMismatch,
  artifactVersion,
  roleAuthority,
  strictInvocation,
  modeCarrierMismatch,
  carrierMissing,
  carrierNotDistinct,
  externalSource,
  pathReadabilityEvidence,
  artifactNotLoaded,
  promptMissing,
  promptOmitsArtifact,
  artifactNotPasted,
  skillRecordMissing,
  skillRecordIncomplete,
  agentRunAsSkill,
  synthesisAsParticipant,
  persistentCarrier,
  languagePolicy,
  locatorOnlySource,
  pathMissing,
  misplacedRun,
  knowledgeBase,
  reportShape,
  nativeAgentIdentity,
  projectSchema,
  transcriptContradicts,
  evidenceRewritten,
  duplicateOutput,
  carrierReused,
  turnContinuity,
  turnRecord,
  synthesisSources,
  unacceptedInput,
];

export const RULE_BY_ID: ReadonlyMap<string, Rule> = new Map(RULES.map((rule) => [rule.id, rule]));
