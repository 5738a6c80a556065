// This settles how a new run is invoked, from what was asked and from the registry's defaults.
import { oneOf } from '../messages/nearest.js';
import type { Participant, Registry } from '../model/project.js';
import {
  CARRIER_TYPES,
  CCRA_WORKFLOW_ID,
  type CarrierType,
  MODES,
  type Mode,
  TURN_TYPES,
  type TurnType,
} from '../model/vocabulary.js';
import { isAgentFile } from '../queries/file-names.js';
import { isPasteMode, isSynthesis } from '../queries/run-kinds.js';
import { defaultFor } from '../queries/settings.js';

export interface InvocationChoice {
  mode: Mode;
  /** Only a Local CCRA review has a turn. */
  turn?: TurnType;
}

function usualMode(registry: Registry, participant: Participant | undefined): string | undefined {
  if (!participant) return undefined;
  const { settings } = participant;
  // An agent's prompt is never run as a skill, whatever type the registry gives it.
  const isSkill =
    settings.get('canonical_artifact_type')?.value === 'ccpe_skill' &&
    !isAgentFile(settings.get('canonical_artifact_path')?.value ?? '');
  if (isSkill && !settings.has('default_invocation_mode')) return 'local_skill_execution';
  return defaultFor(registry, participant, 'invocation_mode');
}

/** A turn type may be given as the mode, and then stands for a path reference. */
export function modeAndTurnFor(
  registry: Registry,
  participant: Participant | undefined,
  asked: { mode?: string; workflow: string },
): InvocationChoice {
  const written = asked.mode ?? usualMode(registry, participant) ?? 'prompt_path_reference';
  const word = oneOf('mode', written, [...MODES, ...TURN_TYPES]);
  const mode = MODES.find((each) => each === word) ?? 'prompt_path_reference';
  if (isSynthesis({ mode })) return { mode };
  const usualTurn = asked.workflow === CCRA_WORKFLOW_ID ? 'review_turn' : undefined;
  return { mode, turn: TURN_TYPES.find((type) => type === word) ?? usualTurn };
}

export function carrierFor(
  mode: Mode,
  usual: string | undefined,
  asked: string | undefined,
): CarrierType {
  if (asked !== undefined) return oneOf('carrier type', asked, CARRIER_TYPES);
  if (mode === 'local_skill_execution' || mode === 'main_session_synthesis') return mode;
  if (isPasteMode(mode)) return 'external_manual_participant';
  const isSubagent = mode === 'native_agent_id' || usual === 'agent_subsession_participant';
  return isSubagent ? 'agent_subsession_participant' : 'codex_thread_participant';
}
