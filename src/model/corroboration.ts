import type { Place } from './place.js';
import type { Run } from './run.js';

export const TRANSCRIPT_CHECKS = ['found', 'separate', 'gotArtifact', 'producedContent'] as const;
export type TranscriptCheckName = (typeof TRANSCRIPT_CHECKS)[number];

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

export interface RunToCorroborate {
  run: Run;
  /** Tells whether a path in a transcript names the run's artifact. */
  isArtifact: (path: string) => boolean;
}

export type Corroborator = (subject: RunToCorroborate) => Corroboration;
