// A reply is read as sets of four tokens in a row, so that a copy is known whatever its formatting.
// A token is a Latin word, a number or one Chinese character. Everything is hashed, and a small
// sketch of the hashes finds the candidates.
import {
  LOWER_A,
  LOWER_Z,
  NINE,
  SPACE,
  UPPER_A,
  UPPER_Z,
  ZERO,
} from '../../common/character-codes.js';
import type { Sketch } from '../../model/copies.js';

const SET_LENGTH = 4;
/** A short reply keeps every phrase in its sketch, and a long one about one in eight. */
const SKETCH_LENGTH = 48;
const MAX_WINDOW = 16;
const MIN_COMPARED_CHARACTERS = 120;

const LIST_NUMBER = /^[\s>]*\d{1,3}[.)、]/;

const HASH_SHIFT = 15;
const HASH_MULTIPLIER = 0x2c1b3c6d;
const HASH_INCREMENT = 0x297a2d39;

/** Accented letters and other alphabets, such as Greek and Cyrillic, lie in this range. */
const FIRST_OTHER_LETTER = 0xc0;
const LAST_OTHER_LETTER = 0x1fff;
/** Kana and Hangul lie in this range too, and are treated like Chinese characters. */
const FIRST_EAST_ASIAN = 0x3040;
const LAST_EAST_ASIAN = 0xd7af;

const mix = (hash: number, code: number): number =>
  (Math.imul(hash ^ (hash >>> HASH_SHIFT) ^ code, HASH_MULTIPLIER) + HASH_INCREMENT) | 0;

const toLowerCase = (code: number): number =>
  code >= UPPER_A && code <= UPPER_Z ? code + (LOWER_A - UPPER_A) : code;
const isInWord = (code: number): boolean =>
  (code >= LOWER_A && code <= LOWER_Z) ||
  (code >= ZERO && code <= NINE) ||
  (code >= FIRST_OTHER_LETTER && code <= LAST_OTHER_LETTER);
const isHan = (code: number): boolean => code >= FIRST_EAST_ASIAN && code <= LAST_EAST_ASIAN;

interface Tokens {
  hashes: number[];
  isHan: boolean[];
  characters: number;
}

function tokensOf(lines: Iterable<string>): Tokens {
  const tokens: Tokens = { hashes: [], isHan: [], characters: 0 };
  for (const line of lines) {
    // A list's numbers are formatting too.
    const start = LIST_NUMBER.exec(line)?.[0].length ?? 0;
    let word = 0;
    for (let at = start; at <= line.length; at++) {
      // A space after the line's end finishes its last word.
      const code = at < line.length ? toLowerCase(line.charCodeAt(at)) : SPACE;
      if (code > SPACE) tokens.characters++;
      if (isInWord(code)) {
        word = mix(word, code) || 1;
        continue;
      }
      if (word !== 0) {
        tokens.hashes.push(word);
        tokens.isHan.push(false);
        word = 0;
      }
      if (isHan(code)) {
        tokens.hashes.push(code);
        tokens.isHan.push(true);
      }
    }
  }
  return tokens;
}

function setsOf({ hashes }: Tokens): Int32Array {
  const sets = new Int32Array(Math.max(0, hashes.length - SET_LENGTH + 1));
  for (let start = 0; start < sets.length; start++) {
    let hash = 0;
    for (let at = start; at < start + SET_LENGTH; at++) hash = mix(hash, hashes[at] ?? 0);
    sets[start] = hash;
  }
  return sets;
}

/**
 * Four Chinese characters are only two words, which any two replies may share. A phrase that starts
 * with one therefore joins two sets, which overlap by a token.
 */
const phrasesOf = (tokens: Tokens, sets: Int32Array): Int32Array =>
  sets.map((set, at) => (tokens.isHan[at] ? mix(set, sets[at + SET_LENGTH - 1] ?? 0) : set));

/**
 * Picks the smallest hash of every window. Two texts that share a passage pick the same hashes in
 * it.
 */
function winnowed(phrases: Int32Array, window: number): Int32Array {
  const picked = new Set<number>();
  let smallestAt = -1;
  for (let end = window - 1; end < phrases.length; end++) {
    const start = end - window + 1;
    const before = smallestAt;
    // The whole window is searched only when the smallest hash has just left it.
    const hasLeft = smallestAt < start;
    if (hasLeft) smallestAt = start;
    for (let at = hasLeft ? start : end; at <= end; at++)
      if ((phrases[at] ?? 0) < (phrases[smallestAt] ?? 0)) smallestAt = at;
    if (smallestAt !== before) picked.add(phrases[smallestAt] ?? 0);
  }
  return Int32Array.from(picked);
}

/** Returns nothing for a reply so short that another may honestly be the same. */
export function sketchOf(lines: Iterable<string>): Sketch | undefined {
  const tokens = tokensOf(lines);
  if (tokens.characters < MIN_COMPARED_CHARACTERS) return undefined;
  const phrases = phrasesOf(tokens, setsOf(tokens));
  const window = Math.min(MAX_WINDOW, Math.max(1, Math.floor(phrases.length / SKETCH_LENGTH)));
  return { hashes: winnowed(phrases, window), phrases: phrases.length, window };
}

export interface Wording {
  sets: Set<number>;
  phrases: Set<number>;
  /** The digest is equal for two texts with the same tokens in the same order. */
  digest: number;
}

export function wordingOf(lines: Iterable<string>): Wording {
  const tokens = tokensOf(lines);
  const sets = setsOf(tokens);
  return {
    sets: new Set(sets),
    phrases: new Set(phrasesOf(tokens, sets)),
    digest: tokens.hashes.reduce(mix, 0),
  };
}
