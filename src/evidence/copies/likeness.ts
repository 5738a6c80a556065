// This file measures how much two replies have in common, apart from what was sent to them.
import type { Likeness } from '../../model/copies.js';
import type { Wording } from './phrases.js';

/**
 * Two replies must share this much of the shorter one's phrases, first by their sketches and then
 * by their texts.
 */
export const MIN_SHARED_PHRASES = 0.1;
/** With fewer sets of its own, a reply is all quotation and boilerplate. */
const MIN_OWN_SETS = 10;

/**
 * This is a reply, with the texts that were sent to its participant and may honestly be repeated.
 */
export interface ComparedReply {
  own: Wording;
  sent: Wording[];
}

function shareOf(part: 'sets' | 'phrases', one: ComparedReply, other: ComparedReply): number {
  const sent = [...one.sent, ...other.sent];
  const unsentIn = ({ own }: ComparedReply): number[] =>
    [...own[part]].filter((hash) => !sent.some((text) => text[part].has(hash)));
  const first = unsentIn(one);
  const smaller = Math.min(first.length, unsentIn(other).length);
  const needed = Math.min(MIN_OWN_SETS, one.own[part].size, other.own[part].size);
  if (smaller === 0 || smaller < needed) return 0;
  return first.filter((hash) => other.own[part].has(hash)).length / smaller;
}

export function likenessOf(one: ComparedReply, other: ComparedReply): Likeness {
  // Two long replies on one subject share many sets by chance, but few whole phrases.
  const isChance = shareOf('phrases', one, other) < MIN_SHARED_PHRASES;
  const share = isChance ? 0 : shareOf('sets', one, other);
  return { share, isIdentical: share > 0 && one.own.digest === other.own.digest };
}
