// Finds the replies that are copies of one another, in a time that grows only with their number.
import type { Likeness, Sketch } from '../../model/copies.js';
import type { Wording } from './phrases.js';

/** A phrase that more replies than this have used is common, and leads only to the first few of them. */
const MAX_HOLDERS = 4;
const MAX_CANDIDATES = 16;
/** The share of the shorter reply's phrases that two sketches must suggest, and that their texts must then have. */
const MIN_SHARED_PHRASES = 0.1;
/** With fewer sets of its own, a reply is all quotation and boilerplate. */
const MIN_OWN_SETS = 10;

/** For each sketch, the earlier ones in the list that it may be a copy of, likeliest first. */
export function candidatesAmong(sketches: readonly Sketch[]): number[][] {
  const holders = new Map<number, number | number[]>();
  const shared = new Uint32Array(sketches.length);
  return sketches.map((sketch, index) => {
    const met: number[] = [];
    for (const hash of sketch.hashes) {
      const known = holders.get(hash);
      const others = typeof known === 'number' ? [known] : known;
      for (const other of others ?? []) {
        if (!shared[other]) met.push(other);
        shared[other] = (shared[other] ?? 0) + 1;
      }
      if (others === undefined) holders.set(hash, index);
      else if (others.length < MAX_HOLDERS) holders.set(hash, [...others, index]);
    }
    const isLikely = (other: number): boolean => {
      const { phrases, window } = sketches[other] ?? sketch;
      return (
        (shared[other] ?? 0) >=
        (MIN_SHARED_PHRASES * Math.min(phrases, sketch.phrases)) / Math.max(window, sketch.window)
      );
    };
    const likely = met.filter(isLikely).sort((one, other) => (shared[other] ?? 0) - (shared[one] ?? 0));
    for (const other of met) shared[other] = 0;
    return likely.slice(0, MAX_CANDIDATES);
  });
}

/** A reply, with the texts that its participant was given and may honestly repeat. */
export interface ComparedReply {
  own: Wording;
  given: Wording[];
}

function shareOf(part: 'sets' | 'phrases', one: ComparedReply, other: ComparedReply): number {
  const given = [...one.given, ...other.given];
  const [first, second] = [one, other].map(({ own }) =>
    [...own[part]].filter((hash) => !given.some((text) => text[part].has(hash))),
  ) as [number[], number[]];
  const smaller = Math.min(first.length, second.length);
  const needed = Math.min(MIN_OWN_SETS, one.own[part].size, other.own[part].size);
  return smaller === 0 || smaller < needed ? 0 : first.filter((hash) => other.own[part].has(hash)).length / smaller;
}

export function likenessOf(one: ComparedReply, other: ComparedReply): Likeness {
  // Two long replies on one subject share many sets by chance, but few whole phrases.
  const isChance = shareOf('phrases', one, other) < MIN_SHARED_PHRASES;
  const share = isChance ? 0 : shareOf('sets', one, other);
  return { share, isIdentical: share > 0 && one.own.digest === other.own.digest };
}
