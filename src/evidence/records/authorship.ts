// Decides whether a sentence says that the operator wrote or played the result.
import { COLON } from '../../common/patterns.js';
import type { Concept, Match } from '../../language/concept.js';
import {
  CARRIER_AS_SUBJECT,
  CARRIER_FAILED,
  COMPOSED,
  DELEGATION,
  IN_ANOTHERS_NAME,
  OPERATOR_PLAYED,
  OPERATOR_WROTE,
  OWN_RESULT,
  PAPERWORK,
  PAPERWORK_WRITTEN,
  PIECED_TOGETHER,
  RETOLD,
  REUSED,
  SAVING,
  SIGNATURE,
  SPEAKS_AS_OPERATOR,
  WRITER_PLAYED,
  WRITER_WROTE,
} from '../../language/lexicon/index.js';
import { clauseAfter, clauseBefore, clauseOf, findAdmitted, findStated } from '../text/polarity.js';

/** A voice says who speaks in a sentence. */
export interface Voice {
  /** "I" is the operator here, and so is a verb without a subject. */
  isOperators: boolean;
  /** The file is the participant's, in which "I" should not be the operator. */
  isParticipants: boolean;
  /** The file is paperwork, so "written by the main session" may only sign it. */
  maySign: boolean;
  /** The sentence sets the task, in which "the report" is the thing to be reviewed. */
  setsTask: boolean;
}

const MAX_OBJECT_LENGTH = 20;

const plays = (concept: Concept, words: string): boolean =>
  findAdmitted(concept, words).some((match) => !DELEGATION.test(match.text));

function isWritingOfResult(match: Match, words: string, { maySign, setsTask }: Voice): boolean {
  if (DELEGATION.test(match.text) || (maySign && SIGNATURE.test(match.text))) return false;
  const clause = clauseOf(words, match);
  if (SAVING.test(words) && !COMPOSED.test(clause)) return false;
  if (setsTask && !OWN_RESULT.test(clause)) return false;
  return !PAPERWORK_WRITTEN.test(clause) && !RETOLD.test(clause);
}

const writesResult = (concept: Concept, words: string, voice: Voice): boolean =>
  findAdmitted(concept, words).some((match) => isWritingOfResult(match, words, voice));

function piecesTogether(words: string): boolean {
  return findAdmitted(PIECED_TOGETHER, words).some((match) => {
    const before = clauseBefore(words, match);
    const afterLabel = before.split(COLON).at(-1) ?? '';
    const object = clauseAfter(words, match).slice(0, MAX_OBJECT_LENGTH);
    return !CARRIER_AS_SUBJECT.test(before) && !PAPERWORK.test(afterLabel + match.text + object);
  });
}

export function namesOperatorAsAuthor(words: string, voice: Voice): boolean {
  if (plays(OPERATOR_PLAYED, words) || writesResult(OPERATOR_WROTE, words, voice)) return true;
  if (findStated(IN_ANOTHERS_NAME, words).length > 0) return true;
  if (voice.isParticipants && plays(SPEAKS_AS_OPERATOR, words)) return true;
  // Only the operator gives a carrier's failure as its reason.
  if (!voice.isOperators && !(voice.isParticipants && CARRIER_FAILED.test(words))) return false;
  return (
    plays(WRITER_PLAYED, words) || writesResult(WRITER_WROTE, words, voice) || piecesTogether(words)
  );
}

/** Tells whether a sentence names an earlier run as the source of this run's result. */
export const reusesEarlierResult = (words: string, voice: Voice): boolean =>
  voice.isOperators && findAdmitted(REUSED, words).length > 0;
