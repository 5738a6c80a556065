import type { Place } from './place.js';

export type TranscriptCheckName = 'found' | 'separate' | 'gotArtifact' | 'producedContent';

export interface TranscriptCheck {
  result: 'passed' | 'failed' | 'unverified';
  /** The reason never quotes the transcript. */
  reason: string;
  /** These two say where in the transcript to look. */
  file?: string;
  line?: number;
}

export type CorroborationStatus = 'corroborated' | 'contradicted' | 'unverified';

/** This is what a carrier's own transcript says of a run. */
export interface Corroboration {
  status: CorroborationStatus;
  checks: Record<TranscriptCheckName, TranscriptCheck>;
  /**
   * This points at the run's carrier id, or at the part of its output that is not the carrier's.
   */
  place?: Place;
}
