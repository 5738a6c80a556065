import type { Location } from './project.js';
import type { InputDigests } from './statement.js';

/** A verdict says that a run was real. Freshness says whether it speaks for today's files. */
export const FRESHNESSES = ['current', 'stale', 'superseded', 'unknown'] as const;
export type Freshness = (typeof FRESHNESSES)[number];

/** This is an input, with the version of it that a run took if that is known. */
export interface InputVersion extends Location, Partial<InputDigests> {
  /** The records name it so. */
  name: string;
  isResult: boolean;
  /** A skill rewrote the input, and left it with this digest. */
  rewrittenTo?: string;
  /** The digest was taken for the receipt, and not at the launch. */
  late?: true;
}

/** A run wrote this file or folder. The digest is from its receipt. */
export interface WrittenFile {
  path: string;
  /** The receipt names it so, if it lies outside the run's records. */
  name?: string;
  sha256?: string;
  isGone: boolean;
}

/** An input has changed or gone, or a run has had a turn since or was superseded. */
export const STALE_KINDS = ['changed', 'gone', 'turn', 'superseded'] as const;

/** This says how an input is now, beside the version that a run took. */
export type InputState = 'same' | 'changed' | 'gone' | 'turn' | 'unknown';

export interface StaleReason {
  kind: (typeof STALE_KINDS)[number];
  /** This is the input, or the run that was superseded. */
  path: string;
  /** This run took it. It is the stale run itself, or one that the stale run rests on. */
  takenBy: string;
}
