import {
  BACKTICK,
  DELETE,
  LOWER_A,
  LOWER_Z,
  SPACE,
  UPPER_A,
} from '../../common/character-codes.js';
import type { ReplyLine } from '../../model/record.js';

const SAMPLED_LINES = 12;
const SAMPLED_LENGTH = 100;
const MIN_SAMPLED_WORDS = 15;
/** Chinese takes about this many characters for what English says in a word. */
const CHARACTERS_PER_WORD = 1.6;
/** A reply is in one language if it has this many times as much of it as of the other. */
const DOMINANT_RATIO = 1.5;

const LOWER_CASE_BIT = 0x20;
const FIRST_HAN = 0x4e00;
const LAST_HAN = 0x9fff;

function isAsciiLetter(code: number): boolean {
  const lower = code | LOWER_CASE_BIT;
  return lower >= LOWER_A && lower <= LOWER_Z;
}

/**
 * Returns the language in which most of a reply is written, judged from lines spread over it. A
 * short or mixed reply has none.
 */
export function languageOf(
  lines: ReplyLine[],
  { minWords = MIN_SAMPLED_WORDS, maxLines = SAMPLED_LINES } = {},
): 'Chinese' | 'English' | undefined {
  let characters = 0;
  let words = 0;
  const step = Math.max(1, Math.ceil(lines.length / maxLines));
  for (let index = 0; index < lines.length; index += step) {
    const line = lines[index];
    if (line?.role !== 'text') continue;
    const { text } = line;
    let inWord = false;
    let inCode = false;
    for (let at = 0; at < text.length && at < SAMPLED_LENGTH; at++) {
      const code = text.charCodeAt(at);
      if (code === BACKTICK) inCode = !inCode;
      else if (code >= FIRST_HAN && code <= LAST_HAN) characters++;
      else if (!inWord && !inCode && isAsciiLetter(code)) words++;
      // A word goes on through digits and punctuation, so that a path counts only once.
      inWord = code > SPACE && code < DELETE && (inWord || code >= UPPER_A);
    }
  }
  const chinese = characters / CHARACTERS_PER_WORD;
  if (chinese + words < minWords) return undefined;
  if (chinese > DOMINANT_RATIO * words) return 'Chinese';
  return words > DOMINANT_RATIO * chinese ? 'English' : undefined;
}
