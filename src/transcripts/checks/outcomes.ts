import type {
  CorroborationStatus,
  TranscriptCheck,
  TranscriptChecks,
} from '../../model/corroboration.js';
import type { Doubt, Sighting } from '../events.js';

export const passed = (reason: string, { file, line }: Sighting): TranscriptCheck => ({
  result: 'passed',
  reason,
  file,
  line,
});

export const unverified = (reason: string): TranscriptCheck => ({ result: 'unverified', reason });

export const failed = (reason: string, { file, line }: Sighting): TranscriptCheck => ({
  result: 'failed',
  reason,
  file,
  line,
});

/** A doubt withholds the contradiction that it could have answered. */
export function failedUnless(
  doubt: Doubt | undefined,
  reason: string,
  at: Sighting,
): TranscriptCheck {
  if (!doubt) return failed(reason, at);
  return { ...unverified(`The transcript ${doubt.reason}.`), file: doubt.file, line: doubt.line };
}

export const doubtIf = (applies: boolean, at: Sighting, reason: string): Doubt | undefined =>
  applies ? { ...at, reason } : undefined;

export function statusOf(checks: TranscriptChecks): CorroborationStatus {
  const results = Object.values(checks).map(({ result }) => result);
  if (results.includes('failed')) return 'contradicted';
  return results.includes('unverified') ? 'unverified' : 'corroborated';
}
