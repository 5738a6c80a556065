// Reads the short values: closed-list words, booleans, ids and versions.
import { EMPHASIS_MARKS, LEADING_MARKS } from '../../common/patterns.js';
import { squash } from '../../common/text.js';
import { endOfMatch } from '../../language/concept.js';
import {
  CHOICE,
  CURRENT_VERSION,
  NEXT_STEP,
  NO,
  REMARK_OPENER,
  STATUS_TRANSLATIONS,
  type Translations,
  YES,
} from '../../language/lexicon/index.js';
import {
  BLOCKED_MISSING_ARTIFACT,
  BLOCKED_WAITING,
  BOOLEANS,
  STATUSES,
} from '../../model/vocabulary.js';
import { splitRemark } from '../../parser/inline.js';
import { clausesOf, findAsserted, isAsserted } from '../text/polarity.js';

const MAX_READ_LENGTH = 400;
const MIN_SHORT_FORM_LENGTH = 6;
const ARROW = /\s*(?:→|⇒|->|=>)\s*/;
const REMARK_BEFORE_ARROW = /[(（][^()（）]*[)）](?=\s*(?:→|⇒|->|=>))/g;
const DOUBT_MARK = /[?？~]/;
const FIRST_WORD = /^(?:[\w-]+|[\u4e00-\u9fff](?=\s))/;
const WORD_JOINER = /[_-]/g;
const CLOSING_BACKSLASH = /\\$/;
const VERSION_AFFIX = /^v(?=\d)|(?<=\d)[\u4e00-\u9fff]+$/gi;

function inList(words: readonly string[], text: string): string | undefined {
  const key = squash(text);
  if (words !== BOOLEANS) return words.find((word) => word.replaceAll('_', '') === key);
  if (YES.test(key)) return 'true';
  return NO.test(key) ? 'false' : undefined;
}

/** Returns the last step of a value such as `sent → returned`. */
function lastStepOf(text: string): string {
  const steps = text
    .slice(0, MAX_READ_LENGTH)
    .replace(EMPHASIS_MARKS, '')
    .replace(REMARK_BEFORE_ARROW, '');
  return ARROW.test(splitRemark(steps)[0]) ? (steps.split(ARROW).at(-1) ?? '') : steps;
}

/** A remark that is only another word of the list is a second answer. */
function secondAnswerIn(
  words: readonly string[],
  word: string,
  remark: string,
): string | undefined {
  const bare = remark.replace(LEADING_MARKS, '');
  const other = inList(words, bare.slice(CHOICE.find(bare)?.text.length));
  return other === word || other?.endsWith('_turn') ? undefined : other;
}

/** Returns the word of a closed list that a value opens with, if it gives exactly one. */
export function wordIn(words: readonly string[], text: string): string | undefined {
  if (words.includes(text)) return text;
  const [head, remark] = splitRemark(lastStepOf(text));
  if (DOUBT_MARK.test(head)) return undefined;
  const first = FIRST_WORD.exec(head)?.[0] ?? '';
  const beforeRemark = REMARK_OPENER.test(head.slice(first.length).trimStart())
    ? inList(words, first)
    : undefined;
  const word = inList(words, head) ?? beforeRemark;
  return word !== undefined && !secondAnswerIn(words, word, remark) ? word : undefined;
}

/**
 * Returns the words of a closed list that some text asserts. Only words with underscores are looked
 * for, and a space or a hyphen may stand for each underscore.
 */
export function wordsAssertedIn(words: readonly string[], text: string): string[] {
  const spaced = text.toLowerCase().replace(WORD_JOINER, ' ');
  return words.filter((word) => {
    if (!word.includes('_')) return false;
    const index = spaced.indexOf(word.replaceAll('_', ' '));
    return index >= 0 && isAsserted(text, { index, text: text.slice(index, index + word.length) });
  });
}

export const translationsIn = (translations: Translations, text: string): string[] =>
  Object.entries(translations).flatMap(([word, concept]) =>
    findAsserted(concept, text) ? word : [],
  );

/**
 * Returns the word of a closed list that a value means. The value may be that word, contain it,
 * shorten it or translate it.
 */
export function meaningOf(
  words: readonly string[],
  translations: Translations,
  text: string,
): string | undefined {
  const exact = wordIn(words, text);
  if (exact) return exact;
  const named = wordsAssertedIn(words, text.slice(0, MAX_READ_LENGTH));
  if (named.length > 0) return named.length === 1 ? named[0] : undefined;

  const [head] = splitRemark(text);
  const key = squash(head);
  const longer = words.filter(
    (word) => key.length >= MIN_SHORT_FORM_LENGTH && squash(word).includes(key),
  );
  if (longer.length === 1) return longer[0];
  return (
    translationsIn(translations, head)[0] ??
    translationsIn(translations, text.slice(0, MAX_READ_LENGTH))[0]
  );
}

function statusOpening(text: string): string | undefined {
  const key = squash(text);
  const marker = [BLOCKED_WAITING, BLOCKED_MISSING_ARTIFACT].find((each) =>
    key.startsWith(squash(each)),
  );
  if (marker) return marker;
  for (const [status, concept] of Object.entries(STATUS_TRANSLATIONS)) {
    const match = concept.find(text);
    if (!match) continue;
    const rest = text.slice(endOfMatch(match));
    // Of two answers, the one that claims less counts.
    return status === 'returned' ? (secondAnswerIn(STATUSES, status, rest) ?? status) : status;
  }
  return undefined;
}

/**
 * Returns the status that a value gives. In "Sent at ten, returned at noon", the last step counts.
 */
export function statusIn(text: string): string | undefined {
  const step = lastStepOf(text).trim();
  if (DOUBT_MARK.test(splitRemark(step)[0])) return undefined;
  const opening = statusOpening(step);
  if (opening === 'returned' || opening === 'simulation_only') return opening;
  const lastClause = clausesOf(step).at(-1)?.trim() ?? '';
  const last = lastClause.slice(NEXT_STEP.find(lastClause)?.text.length).trimStart();
  const endsWithReturn =
    statusOpening(last) === 'returned' &&
    isAsserted(step, { index: step.lastIndexOf(last), text: last });
  return endsWithReturn ? 'returned' : opening;
}

export const withoutRemark = (text: string): string =>
  splitRemark(text)[0].replace(CLOSING_BACKSLASH, '');

export function versionIn(text: string): string {
  const version = withoutRemark(text).split(' ')[0] ?? '';
  return CURRENT_VERSION.test(version) ? 'current' : version.replace(VERSION_AFFIX, '');
}
