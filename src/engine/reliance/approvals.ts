// This works out where the owner's decisions leave a run.
import { foldCase } from '../../common/paths.js';
import { compareText } from '../../common/text.js';
import type { Approval, Decision, StoredDecision, WrittenVersion } from '../../model/approval.js';
import type { TranscriptRecord } from '../../model/corroboration.js';
import type { RunSummary } from '../../model/run-summary.js';

/** Returns who signed a decision, if it was one of the keys that are trusted. */
export type SignerOf = (decision: StoredDecision) => string | undefined;

export interface WeighedApproval extends Approval {
  /** A signature that was checked vouches for these. */
  transcripts?: TranscriptRecord;
}

function isUpToDate(decision: Decision, run: RunSummary): boolean {
  const { receipt, participantId, workflow, stage } = run;
  if (receipt?.digest !== decision.receipt || !receipt.isWhole) return false;
  return (
    decision.participantId === participantId &&
    decision.workflow === workflow &&
    decision.stage === stage
  );
}

/** Anyone can move the entries of the file, so signed decisions go by the time that was signed. */
function latestFirst(decisions: StoredDecision[], areSigned: boolean): StoredDecision[] {
  const reversed = decisions.toReversed();
  if (!areSigned) return reversed;
  return reversed.sort((one, other) =>
    compareText(other.statement.decidedAt, one.statement.decidedAt),
  );
}

/** The latest decision counts. A refusal stands whatever has become of the run since. */
export function approvalOf(
  run: RunSummary,
  name: string,
  isAsDecided: (file: WrittenVersion) => boolean,
  signerOf?: SignerOf,
): WeighedApproval | undefined {
  if (run.hasUnusableApproval) return { state: 'unreadable' };
  let passedOver: Approval | undefined;
  let hasUnsignedRefusal: true | undefined;
  for (const stored of latestFirst(run.decisions, signerOf !== undefined)) {
    const { statement, signature } = stored;
    const signer = signerOf?.(stored);
    const { decidedAt, note } = statement;
    const details = { decidedAt, note, signed: signature !== undefined, signer };
    if (signerOf && signer === undefined) {
      passedOver ??= { state: 'unsigned' };
      if (statement.decision === 'refused') hasUnsignedRefusal = true;
    } else if (statement.decision === 'refused') return { state: 'refused', ...details };
    else if (foldCase(statement.run) !== foldCase(name)) passedOver ??= { state: 'copied' };
    else if (!isUpToDate(statement, run) || !(statement.written ?? []).every(isAsDecided))
      return { state: 'lapsed', ...details };
    else {
      const transcripts = signer === undefined ? undefined : statement.transcripts;
      return { state: 'approved', ...details, hasUnsignedRefusal, transcripts };
    }
  }
  return passedOver && { ...passedOver, hasUnsignedRefusal };
}
