// A reply as sets of four tokens, by which a copy is known whatever its formatting. A token is a Latin word, a number
// or one Chinese character. Everything is hashed, and a small sketch of the hashes finds the candidates.
import type { Sketch } from '../../model/copies.js';

const SET_LENGTH = 4;
const FIRST_HAN = 0x2e80;
/** A short reply keeps every phrase in its sketch, and a long one about one in eight. */
const SKETCH_LENGTH = 48;
const MAX_WINDOW = 16;
const MIN_COMPARED_CHARACTERS = 120;

const mix = (hash: number, code: number): number =>
  (Math.imul(hash ^ (hash >>> 15) ^ code, 0x2c1b3c6d) + 0x297a2d39) | 0;

const isLetter = (code: number): boolean =>
  (code >= 97 && code <= 122) || (code >= 48 && code <= 57) || (code >= 0xc0 && code < 0x2000);
const isHan = (code: number): boolean => code >= 0x3040 && code < 0xd7b0;

interface Tokens {
  hashes: number[];
  isHan: boolean[];
  characters: number;
}

function tokensOf(lines: Iterable<string>): Tokens {
  const tokens: Tokens = { hashes: [], isHan: [], characters: 0 };
  for (const line of lines) {
    // A list's numbers are formatting too.
    const start = /^[\s>]*\d{1,3}[.)、]/.exec(line)?.[0].length ?? 0;
    let word = 0;
    for (let at = start; at <= line.length; at++) {
      const written = at < line.length ? line.charCodeAt(at) : 32;
      const code = written >= 65 && written <= 90 ? written + 32 : written;
      if (code > 32) tokens.characters++;
      if (isLetter(code)) {
        word = mix(word, code) || 1;
        continue;
      }
      if (word !== 0) {
        tokens.hashes.push(word);
        tokens.isHan.push(false);
        word = 0;
      }
      if (code >= FIRST_HAN && isHan(code)) {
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

/** Four Chinese characters are only two words, which any two replies may share, so a phrase of them is longer. */
const phrasesOf = (tokens: Tokens, sets: Int32Array): Int32Array =>
  sets.map((set, at) => (tokens.isHan[at] ? mix(set, sets[at + 3] ?? 0) : set));

/** The smallest hash of every window. Two texts that share a passage pick the same hashes in it. */
function winnowed(phrases: Int32Array, window: number): Int32Array {
  const picked = new Set<number>();
  let smallestAt = -1;
  for (let end = window - 1; end < phrases.length; end++) {
    const start = end - window + 1;
    const before = smallestAt;
    for (let at = smallestAt < start ? (smallestAt = start) : end; at <= end; at++)
      if ((phrases[at] ?? 0) < (phrases[smallestAt] ?? 0)) smallestAt = at;
    if (smallestAt !== before) picked.add(phrases[smallestAt] ?? 0);
  }
  return Int32Array.from(picked);
}

/** Nothing, for a reply so short that another may honestly be the same. */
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
  /** Equal for two texts with the same tokens in the same order. */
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
