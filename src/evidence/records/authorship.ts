// Whether a sentence says that the operator wrote or played the result.
import { Concept } from '../../language/concept.js';
import {
  CARRIER_AS_SUBJECT,
  DELEGATION,
  IN_ANOTHERS_NAME,
  OPERATOR_PLAYED,
  OPERATOR_WROTE,
  PAPERWORK,
  PAPERWORK_WRITTEN,
  PIECED_TOGETHER,
  REUSED,
  SAVING,
  SIGNATURE,
  WRITER_PLAYED,
  WRITER_WROTE,
} from '../../language/lexicon/index.js';
import { clauseAfter, clauseBefore, findAdmitted, findStated } from '../text/polarity.js';

/** Who speaks in a sentence. */
export interface Voice {
  /** "I" is the operator here, and so is a verb without a subject. */
  isOperators: boolean;
  /** The file is paperwork, so "written by the main session" may only sign it. */
  maySign: boolean;
}

const MAX_OBJECT_LENGTH = 20;

const plays = (concept: Concept, words: string): boolean =>
  findAdmitted(concept, words).some((match) => !DELEGATION.test(match.text));

function writesResult(concept: Concept, words: string, { maySign }: Voice): boolean {
  return findAdmitted(concept, words).some((match) => {
    if (DELEGATION.test(match.text) || SAVING.test(words) || (maySign && SIGNATURE.test(match.text))) return false;
    return !PAPERWORK_WRITTEN.test(clauseBefore(words, match) + match.text + clauseAfter(words, match));
  });
}

function piecesTogether(words: string): boolean {
  return findAdmitted(PIECED_TOGETHER, words).some((match) => {
    const before = clauseBefore(words, match);
    const afterLabel = before.split(/[:：]/).at(-1) ?? '';
    const object = clauseAfter(words, match).slice(0, MAX_OBJECT_LENGTH);
    return !CARRIER_AS_SUBJECT.test(before) && !PAPERWORK.test(afterLabel + match.text + object);
  });
}

export function namesOperatorAsAuthor(words: string, voice: Voice): boolean {
  if (plays(OPERATOR_PLAYED, words) || writesResult(OPERATOR_WROTE, words, voice)) return true;
  if (findStated(IN_ANOTHERS_NAME, words).length > 0) return true;
  if (!voice.isOperators) return false;
  return plays(WRITER_PLAYED, words) || writesResult(WRITER_WROTE, words, voice) || piecesTogether(words);
}

/** It names an earlier run, but as the source of this one's result. */
export const reusesEarlierResult = (words: string, voice: Voice): boolean =>
  voice.isOperators && findAdmitted(REUSED, words).length > 0;
