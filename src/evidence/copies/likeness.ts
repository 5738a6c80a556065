// How much two replies have in common, leaving out what their participants were given.
import type { Likeness } from '../../model/copies.js';
import type { Wording } from './phrases.js';

/** The share of the shorter reply's phrases that two sketches must suggest, and that their texts must then have. */
export const MIN_SHARED_PHRASES = 0.1;
/** With fewer sets of its own, a reply is all quotation and boilerplate. */
const MIN_OWN_SETS = 10;

/** A reply, with the texts that its participant was given and may honestly repeat. */
export interface ComparedReply {
  own: Wording;
  sent: Wording[];
}

function shareOf(part: 'sets' | 'phrases', one: ComparedReply, other: ComparedReply): number {
  const sent = [...one.sent, ...other.sent];
  const [first, second] = [one, other].map(({ own }) =>
    [...own[part]].filter((hash) => !sent.some((text) => text[part].has(hash))),
  ) as [number[], number[]];
  const smaller = Math.min(first.length, second.length);
  const needed = Math.min(MIN_OWN_SETS, one.own[part].size, other.own[part].size);
  return smaller === 0 || smaller < needed
    ? 0
    : first.filter((hash) => other.own[part].has(hash)).length / smaller;
}

export function likenessOf(one: ComparedReply, other: ComparedReply): Likeness {
  // Two long replies on one subject share many sets by chance, but few whole phrases.
  const isChance = shareOf('phrases', one, other) < MIN_SHARED_PHRASES;
  const share = isChance ? 0 : shareOf('sets', one, other);
  return { share, isIdentical: share > 0 && one.own.digest === other.own.digest };
}
