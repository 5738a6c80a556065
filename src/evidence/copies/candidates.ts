// This file finds the replies that may be copies of one another, without comparing every pair.
import type { Sketch } from '../../model/copies.js';
import { MIN_SHARED_PHRASES } from './likeness.js';

/**
 * A phrase that more replies than this have used is common, and leads only to the first few of
 * them.
 */
const MAX_HOLDERS = 4;
const MAX_CANDIDATES = 16;

/** Each sketch has a list of the earlier ones that it may be a copy of, likeliest first. */
export type Candidates = number[][];

/**
 * Packs each hash and the index of its holder into one number, so that sorting brings the holders
 * of a hash together in order. A map would take several times as long, and cannot hold the hashes
 * of 100,000 replies.
 */
function sortedHoldings(sketches: readonly Sketch[]): Float64Array {
  const holdings = new Float64Array(sketches.reduce((sum, { hashes }) => sum + hashes.length, 0));
  let filled = 0;
  for (const [holder, { hashes }] of sketches.entries()) {
    for (const hash of hashes) holdings[filled++] = (hash >>> 0) * sketches.length + holder;
  }
  return holdings.sort();
}

/** Lists for each sketch the earlier ones that hold one of its hashes, once for each such hash. */
function earlierHoldersOf(sketches: readonly Sketch[]): number[][] {
  const earlierHolders = sketches.map((): number[] => []);
  let currentHash: number | undefined;
  let firstHolders: number[] = [];
  for (const holding of sortedHoldings(sketches)) {
    const hash = Math.floor(holding / sketches.length);
    const holder = holding - hash * sketches.length;
    if (hash !== currentHash) {
      currentHash = hash;
      firstHolders = [holder];
      continue;
    }
    for (const earlier of firstHolders) earlierHolders[holder]?.push(earlier);
    if (firstHolders.length < MAX_HOLDERS) firstHolders.push(holder);
  }
  return earlierHolders;
}

const hashesToShare = (one: Sketch, other: Sketch): number =>
  (MIN_SHARED_PHRASES * Math.min(one.phrases, other.phrases)) / Math.max(one.window, other.window);

export function candidatesAmong(sketches: readonly Sketch[]): Candidates {
  const earlierHolders = earlierHoldersOf(sketches);
  const shared = new Uint32Array(sketches.length);
  const sharedWith = (other: number): number => shared[other] ?? 0;
  return sketches.map((sketch, index) => {
    const met: number[] = [];
    for (const other of earlierHolders[index] ?? []) {
      if (sharedWith(other) === 0) met.push(other);
      shared[other] = sharedWith(other) + 1;
    }
    const likely = met.filter(
      (other) => sharedWith(other) >= hashesToShare(sketch, sketches[other] ?? sketch),
    );
    likely.sort((one, other) => sharedWith(other) - sharedWith(one) || one - other);
    for (const other of met) shared[other] = 0;
    return likely.slice(0, MAX_CANDIDATES);
  });
}

function isSameSketch(one: Sketch, other: Sketch | undefined): boolean {
  if (one === other) return true;
  if (one.phrases !== other?.phrases || one.hashes.length !== other.hashes.length) return false;
  return one.hashes.every((hash, at) => hash === other.hashes[at]);
}

/** Most edits in an editor change no reply, and then the last search still holds. */
export function rememberingLastSearch(): typeof candidatesAmong {
  let last: { sketches: readonly Sketch[]; candidates: Candidates } = {
    sketches: [],
    candidates: [],
  };
  return (sketches) => {
    const isSame =
      sketches.length === last.sketches.length &&
      sketches.every((each, at) => isSameSketch(each, last.sketches[at]));
    if (!isSame) last = { sketches, candidates: candidatesAmong(sketches) };
    return last.candidates;
  };
}
