// Decides whether a phrase in a sentence is asserted. Doubt withholds a fact that would help the
// run, and never one that counts against it. The table shows which function to use.
//
//                               helps the run    counts against it
//   an ordinary phrase          isAsserted       isAdmitted
//   one with its own negation   isFactual        findStated
import { type Concept, type Match, endOfMatch } from '../../language/concept.js';
import {
  BAN,
  CLAUSE_JOINER,
  CLOSED_QUESTION,
  CONSEQUENCE,
  DEMAND,
  DOUBT,
  HYPOTHESIS,
  NEGATION,
  OPENING_NEGATION,
  PROSPECT,
  RULING,
  SWEEPING_NEGATION,
} from '../../language/lexicon/index.js';

const CLAUSE_MARKS = /[,，;；。()（）—|｜·]|\.\s|\s\/\s/;
const SENTENCE_MARKS = /[;；。!！]|\.\s/;
const QUOTATION_MARKS = /["“”「」]/g;
const QUOTATION = /"[^"]*"|“[^”]*”|「[^」]*」/g;
const LAST_WORDS = /(?:[a-z']+[\s_-]+){1,3}$|[\u4e00-\u9fff]{1,4}\s?$/i;
const OPENS_WITH_FIRST_PERSON = /^(?:i|we) /i;
const MAX_CLAUSE_LENGTH = 200;

export const withoutQuotations = (words: string): string => words.replace(QUOTATION, '…');

export const clausesOf = (words: string): string[] =>
  words.split(CLAUSE_MARKS).filter((clause) => clause.trim());

/** Returns the words between the start of a phrase's clause and the phrase. */
export function clauseBefore(words: string, { index }: Match): string {
  const clause =
    words
      .slice(Math.max(0, index - MAX_CLAUSE_LENGTH), index)
      .split(CLAUSE_MARKS)
      .at(-1) ?? '';
  const joiner = CLAUSE_JOINER.findAll(clause).at(-1);
  return joiner ? clause.slice(endOfMatch(joiner)) : clause;
}

export function clauseAfter(words: string, match: Match): string {
  const start = endOfMatch(match);
  const [clause = ''] = words.slice(start, start + MAX_CLAUSE_LENGTH).split(CLAUSE_MARKS);
  return clause;
}

export const clauseOf = (words: string, match: Match): string =>
  clauseBefore(words, match) + match.text + clauseAfter(words, match);

/** Tells whether some words introduce a requirement or a condition, which asserts nothing. */
export const isHedge = (words: string): boolean => DEMAND.test(words) || HYPOTHESIS.test(words);

const setsCondition = (words: string): boolean =>
  HYPOTHESIS.test(words) && HYPOTHESIS.test(CLOSED_QUESTION.replaceAll(words, ''));

function isRequiredOrSupposed(words: string, match: Match): boolean {
  const upToEnd = words.slice(0, endOfMatch(match));
  const sinceSemicolon = upToEnd.slice(
    Math.max(upToEnd.lastIndexOf(';'), upToEnd.lastIndexOf('；')) + 1,
  );
  const rest = words.slice(endOfMatch(match));
  if (setsCondition(sinceSemicolon) || CONSEQUENCE.test(rest) || RULING.test(rest)) return true;
  // In "To avoid a delay I wrote it", the words before "I" demand nothing of what follows.
  const lead = OPENS_WITH_FIRST_PERSON.test(match.text) ? '' : clauseBefore(words, match);
  return DEMAND.test(lead + match.text);
}

/** Tests a phrase that would help the run and is negative in itself, as "not simulated" is. */
export const isFactual = (words: string, match: Match): boolean =>
  !isRequiredOrSupposed(words, match) &&
  !DOUBT.test(clauseBefore(words, match)) &&
  !PROSPECT.test(clauseOf(words, match));

/**
 * Tests an ordinary phrase that would help the run. Any negation before it in its clause undoes it.
 */
export const isAsserted = (words: string, match: Match): boolean =>
  isFactual(words, match) && !NEGATION.test(clauseBefore(words, match) + match.text);

/**
 * Finds phrases that count against the run and hold their own negation, such as "never replied".
 */
export const findStated = (concept: Concept, words: string): Match[] =>
  concept.findAll(words).filter((match) => !isRequiredOrSupposed(words, match));

/**
 * Tests an ordinary phrase that would count against the run. Only a negation right beside it, or a
 * sweeping one, undoes it.
 */
export function isAdmitted(words: string, match: Match): boolean {
  if (isRequiredOrSupposed(words, match)) return false;
  if (OPENING_NEGATION.test(match.text)) return true;
  const before = clauseBefore(words, match);
  const joiner = CLAUSE_JOINER.findAll(match.text).at(-1);
  const near = joiner
    ? match.text.slice(endOfMatch(joiner))
    : (LAST_WORDS.exec(before)?.[0] ?? '') + match.text;
  return !NEGATION.test(near) && !PROSPECT.test(near) && !SWEEPING_NEGATION.test(before);
}

export const findAdmitted = (concept: Concept, words: string): Match[] =>
  concept.findAll(words).filter((match) => isAdmitted(words, match));

export const findAsserted = (concept: Concept, words: string): Match | undefined =>
  concept.findAll(words).find((match) => isAsserted(words, match));

/**
 * Tests an order. An order is a demand already, so only a negation, a condition or a quotation
 * undoes it.
 */
export function isOrdered(words: string, match: Match): boolean {
  const before = words.slice(0, match.index);
  const sentence = before.split(SENTENCE_MARKS).at(-1) ?? '';
  const isQuoted = (before.match(QUOTATION_MARKS)?.length ?? 0) % 2 === 1;
  return !isQuoted && !NEGATION.test(sentence) && !BAN.test(sentence) && !HYPOTHESIS.test(sentence);
}
