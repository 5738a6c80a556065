import { distance } from 'fastest-levenshtein';
import { UsageError } from '../common/errors.js';
import { listOf, quote, squash } from '../common/text.js';

const MAX_COMPARED_LENGTH = 100;
/** A shorter word is too easily found inside another by chance. */
const MIN_PART_LENGTH = 4;
const SLIPS_ALWAYS_ALLOWED = 2;
const LETTERS_PER_SLIP = 3;

const isPartOf = (part: string, whole: string): boolean =>
  part.length >= MIN_PART_LENGTH && whole.includes(part);

const slipsAllowedIn = (name: string): number =>
  Math.max(SLIPS_ALWAYS_ALLOWED, Math.floor(name.length / LETTERS_PER_SLIP));

/** Returns the name that a misspelling most likely meant, if any is close. */
export function nearest(written: string, names: Iterable<string>): string | undefined {
  const key = squash(written.slice(0, MAX_COMPARED_LENGTH));
  let best: { name: string; slips: number } | undefined;
  for (const name of names) {
    const other = squash(name);
    const slips = distance(key, other);
    const isClose = isPartOf(key, other) || isPartOf(other, key) || slips <= slipsAllowedIn(other);
    if (isClose && slips < other.length && (!best || slips < best.slips)) best = { name, slips };
  }
  return best?.name;
}

export function didYouMean(written: string, names: Iterable<string>): string {
  const name = nearest(written, names);
  return name ? ` Did you mean ${name}?` : '';
}

/** Returns `word` if it is one of `words`, and otherwise throws an error that lists them. */
export function oneOf<Word extends string>(
  what: string,
  word: string,
  words: readonly Word[],
): Word {
  const known = words.find((each) => each === word);
  if (known !== undefined) return known;
  throw new UsageError(
    `There is no ${what} ${quote(word)}.${didYouMean(word, words)} ` +
      `It must be ${listOf(words, 'or')}.`,
  );
}
