// These functions put a run's freshness and the owner's decision into words.
import { listOf, quote } from '../common/text.js';
import { staleText } from '../messages/stale-reasons.js';
import type { Approval } from '../model/approval.js';
import type { RunResult } from '../model/report.js';
import { localDateOf } from '../queries/run-order.js';

const MAX_REASONS_SHOWN = 5;
const MAX_NOTE_LENGTH = 300;

function signatureOf({ signed, signer }: Approval): string {
  if (signer !== undefined) return `signed by ${signer}`;
  return signed ? 'signed, not checked without --signers' : 'unsigned';
}

export function approvalText(approval: Approval): string | undefined {
  const { state, decidedAt, note } = approval;
  if (decidedAt === undefined) return undefined;
  const when = `on ${localDateOf(decidedAt)} (${signatureOf(approval)})`;
  if (state === 'lapsed') return `approved ${when}, but the run has changed since`;
  return `${state} ${when}${note ? `: ${quote(note, MAX_NOTE_LENGTH)}` : ''}`;
}

/** Returns a line for each thing that has happened to a run since it was recorded. */
export function relianceLines({
  path,
  staleBecause = [],
  supersededBy,
  approval,
}: RunResult): string[] {
  const lines = staleBecause.slice(0, MAX_REASONS_SHOWN).map((reason) => {
    const through =
      reason.takenBy === path ? '' : `, and this run rests on ${reason.takenBy}, which took it`;
    return `stale: ${staleText(reason)}${through}`;
  });
  if (staleBecause.length > MAX_REASONS_SHOWN) lines.push('stale: and for more reasons');
  if (supersededBy) lines.push(`superseded by ${listOf(supersededBy)}`);
  const decision = approval && approvalText(approval);
  if (decision) lines.push(decision);
  if (approval?.hasUnsignedRefusal)
    lines.push('a later refusal does not count, because none of the signers signed it');
  return lines;
}
