import type { GateAnswer } from '../model/answers.js';
import type { RunResult } from '../model/report.js';

export interface GateDemands {
  /** Also accept a synthesis. */
  acceptSynthesis?: boolean;
  /** Each of these participants must have a formal run among those asked about. */
  require?: readonly string[];
  /** Accept only runs that their carriers' transcripts corroborate. */
  requireCorroboration?: boolean;
}

function passes({ verdict, corroboration }: RunResult, demands: GateDemands): boolean {
  if (demands.requireCorroboration && corroboration !== 'corroborated') return false;
  return verdict === 'formal' || (verdict === 'synthesis' && demands.acceptSynthesis === true);
}

export function gateAnswerOf(results: RunResult[], demands: GateDemands): GateAnswer {
  const runs = results.map((result) => ({ ...result, accepted: passes(result, demands) }));
  const formal = runs.filter(({ accepted, verdict }) => accepted && verdict === 'formal');
  const present = new Set(formal.map(({ participantId }) => participantId));
  const missingParticipants = [demands.require ?? []].flat().filter((id) => !present.has(id));
  const passed = runs.every(({ accepted }) => accepted) && missingParticipants.length === 0;
  return { version: 1, passed, runs, missingParticipants };
}
