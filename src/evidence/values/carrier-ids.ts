// Tells an id that a platform could have issued from one that somebody typed.
import { DIGIT, EXTENSION, ONLY_DIGITS } from '../../common/patterns.js';
import { MADE_UP } from '../../language/lexicon/index.js';
import { UUID, isAgentPath } from '../../queries/carrier-ids.js';

/** These ids are samples from standards, manuals and tutorials. */
const SAMPLE_IDS = [
  '123e4567-e89b',
  '550e8400-e29b',
  'f47ac10b-58cc',
  'f81d4fae-7dec',
  '6ba7b81',
  '3fa85f64-5717',
  '9b1deb4d-3b7d',
  '1b9d6bcd-bbfd',
  '017f22e2-79b0',
  '019f2741-6c0e-7a52-b8d4-31e07c9a55f2',
];

const MIN_RANDOM_LENGTH = 7;
/** Shorter runs of digits are dates, times and counters. */
const MIN_NUMERIC_LENGTH = 15;
const MIN_CASE_CHANGES = 4;
const TOKEN =
  /(?<![\w/.-])\/root(?:\/[\w.-]*\w)+|[A-Za-z0-9](?:[\w-]*[A-Za-z0-9])?(?:…|\.\.\.|\*{3,})?/g;
const ANY_UUID = new RegExp(UUID, 'i');
const PLAIN_WORDS = /^[A-Z]?[a-z_-]+$/;
/** CLEO's random part is only six characters long. */
const CLEO_SESSION = /^ses_\d{14}_[0-9a-f]{6}$/;
const MASK = /x{4}|…|\.\.\.|\*/i;
const COUNTING_OR_HEX_WORD =
  /0123456|1234567|7654321|abcdef\d|abcd\d{4}|a1b2c3|1a2b3c|deadbeef|cafebabe/.source;
/** People type one character eight times, a count, a word in hex, or one pair four times. */
const TYPED_SEQUENCE = new RegExp(
  String.raw`([0-9a-f])\1{7}|(?:${COUNTING_OR_HEX_WORD})|^abc123|(..)\2{3}`,
  'i',
);
const REPEATED_GROUPS = /(?:-(.)\1{3})(?:-\w{4})*?-(.)\2{3}/;
const WORD_AND_NUMBER =
  /^(?:[A-Za-z][a-z]*)?[g-z][a-z]*\d+[a-z]?$|^\d+[a-z]*[g-z][a-z]*\d*$|^\d{8}T\d+Z?$/;
const CASE_CHANGE = /[a-z][A-Z]|[A-Z]{2}[a-z]/g;
const PART_SEPARATOR = /[-_]/;

function looksRandom(part: string): boolean {
  if (part.length < MIN_RANDOM_LENGTH || new Set(part).size < MIN_RANDOM_LENGTH / 2) return false;
  if (ONLY_DIGITS.test(part)) return part.length >= MIN_NUMERIC_LENGTH;
  if (DIGIT.test(part)) return !WORD_AND_NUMBER.test(part);
  return (part.match(CASE_CHANGE) ?? []).length >= MIN_CASE_CHANGES;
}

/** Returns a token's id in the form used for comparing, if a platform could have issued it. */
function platformIdOf(token: string): string | undefined {
  if (isAgentPath(token)) return EXTENSION.test(token) ? undefined : token;
  if (token.length < MIN_RANDOM_LENGTH || PLAIN_WORDS.test(token) || MASK.test(token))
    return undefined;
  const uuid = ANY_UUID.exec(token)?.[0];
  const id = (uuid ?? token).toLowerCase();
  const isTyped =
    TYPED_SEQUENCE.test(id.replaceAll('-', '')) ||
    REPEATED_GROUPS.test(id) ||
    SAMPLE_IDS.some((sample) => id.startsWith(sample));
  if (isTyped || (token !== uuid && MADE_UP.test(token))) return undefined;
  if (uuid !== undefined || CLEO_SESSION.test(token)) return id;
  return token.split(PART_SEPARATOR).some(looksRandom) ? id : undefined;
}

interface IdMatch {
  id: string;
  index: number;
  length: number;
}

export function platformIdsIn(text: string): IdMatch[] {
  const matches: IdMatch[] = [];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const id = platformIdOf(token);
    if (id) matches.push({ id, index, length: token.length });
  }
  return matches;
}

export const isPlatformId = (text: string): boolean =>
  platformIdsIn(text)[0]?.length === text.length;
