// Whose each id in a sentence is, by the words nearest to it.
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
/** Between a cue and its id there is room for "id", "is" or a colon, and not for a verb and its object. */
const MAX_OPERATOR_GAP = 14;

const lastEndOf = (concept: Concept, words: string): number => {
  const last = concept.findAll(words).at(-1);
  return last ? endOfMatch(last) : -1;
};

function subjectOf(before: string, after: string): Subject | undefined {
  const lead = before.replace(CLOSED_REMARK, '');
  const clause = lead.replace(CLAUSE_START, '') || lead;
  const [, bracketed, stated] = REMARK.exec(after) ?? [];
  const remark = bracketed ?? stated ?? '';
  const inRemark = OPERATOR_QUALIFIER.find(remark);
  if (
    inRemark &&
    !SEPARATE.test(remark) &&
    remark.length - inRemark.text.length <= MAX_OPERATOR_GAP
  )
    return 'operator';

  const operator = lastEndOf(OPERATOR_QUALIFIER, clause);
  const carrier = lastEndOf(CARRIER_QUALIFIER, clause);
  if (lastEndOf(OTHER_ID, clause) > Math.max(operator, carrier)) return 'other';
  const between = POSSESSIVE.replaceAll(clause.slice(operator), '');
  const namesOperator =
    operator >= 0 &&
    between.length <= MAX_OPERATOR_GAP &&
    CARRIER_QUALIFIER.findAll(between).every(({ index }) => index <= 2);
  if (namesOperator && !SEPARATE.test(between)) return 'operator';
  if (EARLIER.test(clause)) return 'earlier';
  return carrier >= 0 ? 'run' : undefined;
}

/** The ids in a sentence. A subject is left undefined where no word near the id gives one. */
export function idsIn({ words, ids }: Sentence): { id: string; subject: Subject | undefined }[] {
  const around = words.split(STAND_INS.id);
  return ids.flatMap((id, index) => {
    const [before = '', after = ''] = around.slice(index);
    const isDisowned = NOT_A_REAL_ID.test(REMARK.exec(after)?.[1] ?? '');
    return isDisowned ? [] : { id, subject: subjectOf(before, after) };
  });
}
