import type { Place } from './place.js';

export interface TranscriptCheck {
  result: 'passed' | 'failed' | 'unverified';
  /** The reason never quotes the transcript. */
  reason: string;
  /** These two say where to look. The file is given by its name alone. */
  file?: string;
  line?: number;
}

/** `gotInputs` and `notOperator` are left out where they do not apply. */
export type TranscriptChecks = Record<
  'found' | 'separate' | 'gotArtifact' | 'producedContent',
  TranscriptCheck
> &
  Partial<Record<'gotInputs' | 'notOperator', TranscriptCheck>>;

export type CorroborationStatus = 'corroborated' | 'contradicted' | 'unverified';

/** This is what the transcripts of its carrier and its operator say of a run. */
export interface TranscriptRecord {
  status: CorroborationStatus;
  checks: TranscriptChecks;
}

export interface Corroboration extends TranscriptRecord {
  /**
   * This points at the run's carrier id, or at the part of its output that is not the carrier's.
   */
  place?: Place;
  /** This thread, which is not the operator, produced the reply. */
  carrierId?: string;
}
