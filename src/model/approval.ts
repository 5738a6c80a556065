import type { TranscriptRecord } from './corroboration.js';

export const APPROVAL_VERSION = 1;
/** A signature that was made for any other purpose, such as a commit, is not valid here. */
export const SIGNATURE_NAMESPACE = 'ccpelint-approval';

/** This is a file that a run wrote, as it was at the decision. One that was gone has no digest. */
export interface WrittenVersion {
  name: string;
  sha256?: string;
}

/** A signature covers all of this. */
export interface Decision {
  decision: 'approved' | 'refused';
  /** This is the run's folder, named from the project. */
  run: string;
  participantId?: string;
  workflow?: string;
  stage?: string;
  /** This is the digest of the receipt that the owner decided on. */
  receipt: string;
  /** These files lie outside the run's records and may be edited, so their digests are given. */
  written?: WrittenVersion[];
  decidedAt: string;
  note?: string;
  transcripts?: TranscriptRecord;
}

export interface StoredDecision {
  statement: Decision;
  signature?: string;
}

/** This is the shape of a run's approval file, which is a stored format. */
export interface ApprovalFile {
  version: typeof APPROVAL_VERSION;
  /** The oldest stands first. None is ever removed. */
  decisions: StoredDecision[];
}

/**
 * A `lapsed` approval is for an earlier state of the run, and a `copied` one is for another run.
 * `unsigned` means that none of the trusted keys signed any decision.
 */
export const APPROVAL_STATES = [
  'approved',
  'refused',
  'lapsed',
  'copied',
  'unsigned',
  'unreadable',
] as const;

/** This is where the owner's decisions leave a run. */
export interface Approval {
  state: (typeof APPROVAL_STATES)[number];
  decidedAt?: string;
  note?: string;
  /** The decision has a signature, whether or not it was checked. */
  signed?: boolean;
  /** The signature was checked, and is this signer's. */
  signer?: string;
  /** A later refusal does not count, because none of the trusted keys signed it. */
  hasUnsignedRefusal?: true;
  /** The run's corroboration is the one that was signed, since its transcripts are not here. */
  carriesCorroboration?: true;
}
