// These functions tell one kind of run from another.
import { SIGNS_OF_EXECUTION } from '../model/fields.js';
import type { Evidence, Run } from '../model/run.js';
import {
  BLOCKED_WAITING,
  CCRA_WORKFLOW_ID,
  type Mode,
  PASTE_MODES,
  THREAD_CARRIERS,
} from '../model/vocabulary.js';
import { statementIn, statementWith } from './statements.js';

export const isSynthesis = (run: { mode?: Mode }): boolean => run.mode === 'main_session_synthesis';

export const isPasteMode = (mode: string | undefined): boolean => PASTE_MODES.includes(mode ?? '');

export const isThreadCarrier = (run: { carrierType?: string }): boolean =>
  THREAD_CARRIERS.includes(run.carrierType ?? '');

/** A stopped run and a simulation say honestly that they are not evidence. */
export const isOpenlyNotEvidence = (run: Evidence): boolean =>
  run.declaredVerdict === 'simulation' || run.stop !== undefined;

/** The operator does the work itself, so there is no separate carrier. */
export const isOperatorWork = ({ mode }: { mode?: string }): boolean =>
  mode === 'main_session_synthesis' || mode === 'local_skill_execution';

/** A person who is handed the prompt gets it pasted, so the two modes describe one run. */
export const comparableMode = (mode: string): string =>
  mode === 'manual_handoff' ? 'full_prompt_paste' : mode;

export const isCcra = (run: Run): boolean =>
  !isSynthesis(run) &&
  (run.turns.length > 0 || statementWith(run, 'workflow', CCRA_WORKFLOW_ID) !== undefined);

/** A skill record that fills in one of its parts shows that the skill was executed. */
export const wasExecuted = ({ skill }: Evidence): boolean =>
  SIGNS_OF_EXECUTION.some((field) => statementIn(skill, field)?.basis === 'label');

/** Tells whether a run was prepared, and nothing says that its result will not come. */
export function isWaiting(run: Evidence): boolean {
  if (run.skill) return !wasExecuted(run) && run.declaredVerdict === undefined;
  if (run.declaredVerdict !== 'blocked' || run.output) return false;
  if (!run.stop) return true;
  const hasReason = run.records.some(({ statements }) => statements.has('blocked_reason'));
  return run.stop.status === BLOCKED_WAITING && !hasReason;
}
