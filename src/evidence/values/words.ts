// Reads the short values: closed-list words, booleans, ids and versions.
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
const DOUBT = /[?？~]/;
const FIRST_WORD = /^(?:[\w-]+|[\u4e00-\u9fff](?=\s))/;

function inList(words: readonly string[], text: string): string | undefined {
  const key = squash(text);
  if (words !== BOOLEANS) return words.find((word) => word.replaceAll('_', '') === key);
  if (YES.test(key)) return 'true';
  return NO.test(key) ? 'false' : undefined;
}

/** `sent → returned` is its last step. */
function lastStepOf(text: string): string {
  const steps = text
    .slice(0, MAX_READ_LENGTH)
    .replace(/[`*]/g, '')
    .replace(REMARK_BEFORE_ARROW, '');
  return ARROW.test(splitRemark(steps)[0]) ? (steps.split(ARROW).at(-1) ?? '') : steps;
}

/** A remark that is only another word of the list is a second answer. */
function secondAnswerIn(
  words: readonly string[],
  word: string,
  remark: string,
): string | undefined {
  const bare = remark.replace(/^[^0-9A-Za-z\u4e00-\u9fff]+/, '');
  const other = inList(words, bare.slice(CHOICE.find(bare)?.text.length));
  return other === word || other?.endsWith('_turn') ? undefined : other;
}

/** The word of a closed list that a value opens with, if it gives exactly one. */
export function wordIn(words: readonly string[], text: string): string | undefined {
  if (words.includes(text)) return text;
  const [head, remark] = splitRemark(lastStepOf(text));
  if (DOUBT.test(head)) return undefined;
  const first = FIRST_WORD.exec(head)?.[0] ?? '';
  const beforeRemark = REMARK_OPENER.test(head.slice(first.length).trimStart())
    ? inList(words, first)
    : undefined;
  const word = inList(words, head) ?? beforeRemark;
  return word !== undefined && !secondAnswerIn(words, word, remark) ? word : undefined;
}

/** The words of a closed list that some text asserts, spelled as the protocol does but for their separators. */
export function wordsAssertedIn(words: readonly string[], text: string): string[] {
  const spaced = text.toLowerCase().replace(/[_-]/g, ' ');
  return words.filter((word) => {
    const index = word.includes('_') ? spaced.indexOf(word.replaceAll('_', ' ')) : -1;
    return index >= 0 && isAsserted(text, { index, text: text.slice(index, index + word.length) });
  });
}

export const translationsIn = (translations: Translations, text: string): string[] =>
  Object.entries(translations).flatMap(([word, concept]) =>
    findAsserted(concept, text) ? word : [],
  );

/** The word of a closed list that a value means: its own, one that stands in it, a short form or a translation. */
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
    // Of two answers, the one that claims less stands.
    return status === 'returned' ? (secondAnswerIn(STATUSES, status, rest) ?? status) : status;
  }
  return undefined;
}

/** The status that a value gives. "Sent at ten, returned at noon" tells its steps in order. */
export function statusIn(text: string): string | undefined {
  const step = lastStepOf(text).trim();
  if (DOUBT.test(splitRemark(step)[0])) return undefined;
  const opening = statusOpening(step);
  if (opening === 'returned' || opening === 'simulation_only') return opening;
  const lastClause = clausesOf(step).at(-1)?.trim() ?? '';
  const last = lastClause.slice(NEXT_STEP.find(lastClause)?.text.length).trimStart();
  return statusOpening(last) === 'returned' &&
    isAsserted(step, { index: step.lastIndexOf(last), text: last })
    ? 'returned'
    : opening;
}

export const idIn = (text: string): string => splitRemark(text)[0].replace(/\\$/, '');

export function versionIn(text: string): string {
  const version = idIn(text).split(' ')[0] ?? '';
  return CURRENT_VERSION.test(version)
    ? 'current'
    : version.replace(/^v(?=\d)|(?<=\d)[\u4e00-\u9fff]+$/gi, '');
}
