import { distance } from 'fastest-levenshtein';
import { UsageError } from '../common/errors.js';
import { listOf, quote, squash } from '../common/text.js';

/** The name that a misspelling most likely meant, if any is close. */
export function nearest(written: string, names: Iterable<string>): string | undefined {
  const key = squash(written.slice(0, 100));
  let best: { name: string; cost: number } | undefined;
  for (const name of names) {
    const other = squash(name);
    const isPart =
      key.length >= 4 && other.length >= 4 && (other.includes(key) || key.includes(other));
    const cost = distance(key, other);
    const isClose = isPart || cost <= Math.max(2, Math.floor(other.length / 3));
    if (isClose && cost < other.length && (!best || cost < best.cost)) best = { name, cost };
  }
  return best?.name;
}

export function didYouMean(written: string, names: Iterable<string>): string {
  const name = nearest(written, names);
  return name ? ` Did you mean ${name}?` : '';
}

export function oneOf<Word extends string>(
  what: string,
  word: string,
  words: readonly Word[],
): Word {
  if (words.includes(word as Word)) return word as Word;
  throw new UsageError(
    `There is no ${what} ${quote(word)}.${didYouMean(word, words)} It must be ${listOf(words, 'or')}.`,
  );
}
