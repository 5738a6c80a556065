// Decides whose each id in a sentence is, by the words nearest to it.
import { type Concept, endOfMatch } from '../../language/concept.js';
import {
  CARRIER_QUALIFIER,
  EARLIER,
  NOT_A_REAL_ID,
  OPERATOR_QUALIFIER,
  OTHER_ID,
  POSSESSIVE,
  SEPARATE,
  STAND_INS,
} from '../../language/lexicon/index.js';
import type { Subject } from '../../model/statement.js';
import type { Sentence } from '../text/sentences.js';

const REMARK = /^\s*(?:(?:[a-z]+ )?[(（]([^()（）]{0,40})[)）]|(?:role|is|was)\W+(.{0,30}))/i;
const CLOSED_REMARK = /[(（][^()（）]*[)）](?=[\s:：]*$)/;
const CLAUSE_START = /.*[,，;；(（]/;
/**
 * Between "operator" and its id there is room for "id", "is" or a colon, but not for a verb and its
 * object.
 */
const MAX_OPERATOR_GAP = 14;
/** In "the operator's thread", the word for the carrier starts this near to the operator's. */
const MAX_CARRIER_GAP = 2;

function lastEndOf(concept: Concept, words: string): number | undefined {
  const last = concept.findAll(words).at(-1);
  return last && endOfMatch(last);
}

/** Tells whether the remark after an id, such as "(main session)", gives it to the operator. */
function remarkNamesOperator(after: string): boolean {
  const [, bracketed, stated] = REMARK.exec(after) ?? [];
  const remark = bracketed ?? stated ?? '';
  const operator = OPERATOR_QUALIFIER.find(remark);
  if (!operator || SEPARATE.test(remark)) return false;
  return remark.length - operator.text.length <= MAX_OPERATOR_GAP;
}

/** Tells whether the words between a mention of the operator and an id only link the two. */
function linksToOperator(written: string): boolean {
  const between = POSSESSIVE.replaceAll(written, '');
  return (
    between.length <= MAX_OPERATOR_GAP &&
    CARRIER_QUALIFIER.findAll(between).every(({ index }) => index <= MAX_CARRIER_GAP) &&
    !SEPARATE.test(between)
  );
}

function subjectOf(before: string, after: string): Subject | undefined {
  if (remarkNamesOperator(after)) return 'operator';
  const lead = before.replace(CLOSED_REMARK, '');
  const clause = lead.replace(CLAUSE_START, '') || lead;
  const operatorEnd = lastEndOf(OPERATOR_QUALIFIER, clause);
  const carrierEnd = lastEndOf(CARRIER_QUALIFIER, clause);
  const otherEnd = lastEndOf(OTHER_ID, clause);
  if (otherEnd !== undefined && otherEnd > Math.max(operatorEnd ?? 0, carrierEnd ?? 0))
    return 'other';
  if (operatorEnd !== undefined && linksToOperator(clause.slice(operatorEnd))) return 'operator';
  if (EARLIER.test(clause)) return 'earlier';
  return carrierEnd === undefined ? undefined : 'run';
}

export interface OwnedId {
  id: string;
  /** The subject is undefined where no word near the id gives one. */
  subject: Subject | undefined;
}

/** Returns the ids in a sentence, except those that a remark says are not real. */
export function idsIn({ words, ids }: Sentence): OwnedId[] {
  const around = words.split(STAND_INS.id);
  return ids.flatMap((id, index) => {
    const [before = '', after = ''] = around.slice(index);
    const isDisowned = NOT_A_REAL_ID.test(REMARK.exec(after)?.[1] ?? '');
    return isDisowned ? [] : { id, subject: subjectOf(before, after) };
  });
}
