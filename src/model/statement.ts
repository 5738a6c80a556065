import type { Field } from './fields.js';
import type { Place } from './place.js';
import type { TurnType } from './vocabulary.js';

/** A path as a record names it. */
export interface WrittenPath {
  text: string;
  /** Other ways to read the same words, for a path whose end or start is not clear. */
  otherwise: string[];
  /** It has an extension or a closing slash, so it is a path even if nothing is there. */
  certain: boolean;
  /** The words around it call it a source map or locator. */
  isLocator?: boolean;
  /** It stands in a Markdown link. */
  isLink?: boolean;
  place: Place;
}

export type RecordKind = 'packet' | 'output' | 'skill' | 'notes';

/** Whose a fact is. `earlier` is an earlier attempt at the same run. */
export type Subject = 'run' | 'operator' | 'earlier' | 'other';

/** How a fact was found. A value under its label outweighs a mention, and a mention an implication. */
export type Basis = 'label' | 'mention' | 'implication';

/** Why a value that stands under a field's label is not a value of that field. */
export type Shortfall =
  'denial' | 'assumption' | 'promise' | 'path' | 'own-session' | 'not-done' | 'failure';

/** One place where a run's files give a fact. */
export interface Statement {
  field: Field;
  /** `unset` is a blank or a placeholder. `invalid` could not be read as this field. */
  state: 'set' | 'unset' | 'invalid';
  /** The value without formatting or remark, in the protocol's word where it has one. */
  value: string;
  shortfall?: Shortfall;
  subject: Subject;
  /** A requirement, an instruction, a condition and a quoted template assert nothing. */
  polarity: 'asserted' | 'unasserted';
  basis: Basis;
  /** It stands in participant content, or in a file that is no record, so it never counts for the run. */
  againstOnly: boolean;
  origin: RecordKind | 'other';
  /** The words as written. */
  text: string;
  place: Place;
  paths?: WrittenPath[];
  /** The Local CCRA turn that it stands in. */
  turn?: TurnType;
  /** How the attempt that it stands in ended. A `retried` one failed, and may have gone on afterwards. */
  attempt?: 'failed' | 'retried' | 'returned';
}

/** The line that came nearest to giving a fact, and why it does not give it. */
export interface Nearest {
  reason: 'blank' | 'unclear' | 'unasserted' | 'another' | 'quoted' | 'comment';
  text: string;
  place: Place;
}
