import { FIELDS, type Field } from '../../model/fields.js';
import type { Turn } from '../../model/record.js';
import type { Statement, Subject } from '../../model/statement.js';

/** A scope says what an entry is about, as the headings, keys and items above it show. */
export interface Scope {
  subject: Subject;
  /**
   * The entry's group is not known to describe the run, so only a firm label counts, and only as a
   * mention.
   */
  isGuessed?: boolean;
  /** The subject is beyond doubt, so that even an admission here is not about this run. */
  isElsewhere?: boolean;
  /** A requirement, a condition or an empty box introduces the entry. */
  isHedged?: boolean;
  /** The entry's group lists what was not taken as a source. */
  isLeftOut?: boolean;
  /** The entry can count against the run, but never for it. */
  againstOnly?: boolean;
  /** The entry is in the participant's own words. */
  isReply?: boolean;
  /** The entry is near the start or the end of the reply. */
  isEdge?: boolean;
  /**
   * The entry is in a closing section such as "Limits", which is about the reply and not about the
   * material.
   */
  isClosing?: boolean;
  /** The entry is in the operator's words, in a file that is otherwise the participant's. */
  isOperatorNote?: boolean;
  /** The entry is part of this field's value. */
  within?: Field;
  /** This label is above the entry, and completes a partial one such as `id` or `path`. */
  labelAbove?: string;
  /** Each group here is one attempt. */
  amongAttempts?: boolean;
  attempt?: Statement['attempt'];
  turn?: Turn;
  /** The entries name a run that this one takes the place of. */
  isSuperseded?: boolean;
}

export const RUN_SCOPE: Scope = { subject: 'run' };

/** Tells whether a scope holds instructions or quoted material, which assert nothing. */
export const isOpaque = ({ within }: Pick<Scope, 'within'>): boolean =>
  within !== undefined && FIELDS[within].opaque === true;
