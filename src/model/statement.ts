import type { Field } from './fields.js';
import type { Place } from './place.js';
import type { TurnType } from './vocabulary.js';

/** This is a path as a record names it. */
export interface WrittenPath {
  text: string;
  /** The same words can also be read in these ways, if the path's start or end is not clear. */
  otherwise: string[];
  /** It has an extension or a closing slash, so it is a path even if nothing is there. */
  certain: boolean;
  /** The words around it call it a source map or locator. */
  isLocator?: boolean;
  /** It stands in a Markdown link. */
  isLink?: boolean;
  /** These stand beside it. */
  digests?: InputDigests;
  place: Place;
}

export type RecordKind = 'packet' | 'output' | 'skill' | 'notes';

/** The subject says whom a fact is about. `earlier` is an earlier attempt at the same run. */
export type Subject = 'run' | 'operator' | 'earlier' | 'other';

/**
 * The basis says how a fact was found. A value under its label outweighs a mention, and a mention
 * outweighs an implication.
 */
export type Basis = 'label' | 'mention' | 'implication';

/** A shortfall says why a value under a field's label is not a value of that field. */
export type Shortfall =
  'denial' | 'assumption' | 'promise' | 'path' | 'own-session' | 'not-done' | 'failure';

/** A statement is one place where a run's files give a fact. */
export interface Statement {
  field: Field;
  /** `unset` is a blank or a placeholder. `invalid` could not be read as this field. */
  state: 'set' | 'unset' | 'invalid';
  /** The value has no formatting or remark, and uses the protocol's word where there is one. */
  value: string;
  shortfall?: Shortfall;
  subject: Subject;
  /** A requirement, an instruction, a condition and a quoted template assert nothing. */
  polarity: 'asserted' | 'unasserted';
  basis: Basis;
  /**
   * The statement is in participant content or in a file that is no record, so it can count against
   * the run but never for it.
   */
  againstOnly: boolean;
  origin: RecordKind | 'other';
  /** These are the words as they were written. */
  text: string;
  place: Place;
  paths?: WrittenPath[];
  /** The statement belongs to this Local CCRA turn. */
  turn?: TurnType;
  /**
   * This says how the statement's attempt ended. A `retried` attempt failed, and may have gone on
   * afterwards.
   */
  attempt?: 'failed' | 'retried' | 'returned';
}

/** This is the line that came nearest to giving a fact, with the reason why it does not. */
export interface Nearest {
  reason: 'blank' | 'unclear' | 'unasserted' | 'another' | 'quoted' | 'comment';
  text: string;
  place: Place;
}

/** These tell one version of an input from another. */
export interface InputDigests {
  sha256: string;
  /** The input lies in another run, whose reply had this digest. */
  reply?: string;
}
