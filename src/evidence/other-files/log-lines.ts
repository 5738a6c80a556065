import { placeAt } from '../../common/places.js';
import { splitLines } from '../../common/text.js';
import { CHILD, OPERATOR_QUALIFIER } from '../../language/lexicon/index.js';
import type { Glossary } from '../text/glossary.js';
import { MAX_SENTENCE_LENGTH, type Sentence, sentenceOf } from '../text/sentences.js';

export function linesOfLog(file: string, text: string, glossary: Glossary): Sentence[] {
  return splitLines(text).map((line, index) => {
    const read = line.slice(0, MAX_SENTENCE_LENGTH);
    return sentenceOf(read, placeAt(file, index + 1, 1, read.length), glossary);
  });
}

export const isOperators = ({ words }: Sentence): boolean =>
  OPERATOR_QUALIFIER.test(words) && !CHILD.test(words);

/** Returns the last failure in a log, unless a success follows it, as it often does on a retry. */
export function lastFailure(
  lines: Sentence[],
  fails: (at: number) => boolean,
  succeeds: (words: string) => boolean,
): Sentence | undefined {
  for (let at = lines.length - 1; at >= 0; at--) {
    if (fails(at)) return lines[at];
    if (succeeds(lines[at]?.words ?? '')) return undefined;
  }
  return undefined;
}
