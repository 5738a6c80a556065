import type { ReplyLine } from '../../model/record.js';

const SAMPLED_LINES = 12;
const SAMPLED_LENGTH = 100;
const MIN_SAMPLED_WORDS = 15;
/** Chinese takes about this many characters for what English says in a word. */
const CHARACTERS_PER_WORD = 1.6;

/** The language in which most of a reply is written, from lines spread over it; none if it is short or mixed. */
export function languageOf(lines: ReplyLine[]): 'Chinese' | 'English' | undefined {
  let [characters, words] = [0, 0];
  for (let index = 0; index < lines.length; index += Math.ceil(lines.length / SAMPLED_LINES)) {
    const { text, role } = lines[index]!;
    if (role !== 'text') continue;
    let [inWord, inCode] = [false, false];
    for (let at = 0; at < text.length && at < SAMPLED_LENGTH; at++) {
      const code = text.charCodeAt(at);
      if (code === 96) inCode = !inCode;
      else if (code >= 0x4e00 && code <= 0x9fff) characters++;
      else if (!inWord && !inCode && (code | 32) >= 97 && (code | 32) <= 122) words++;
      inWord = code > 32 && code < 127 && (inWord || code > 64);
    }
  }
  const chinese = characters / CHARACTERS_PER_WORD;
  if (chinese + words < MIN_SAMPLED_WORDS) return undefined;
  return chinese > 1.5 * words ? 'Chinese' : words > 1.5 * chinese ? 'English' : undefined;
}
