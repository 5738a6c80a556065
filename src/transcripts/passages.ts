// A text is looked for by its passages, which are pieces of its lines with only their letters and
// digits. So it is found whatever numbers, indents, quotes or wraps its lines.
import { addTo } from '../common/collections.js';
import { splitLines, squash } from '../common/text.js';
import { unescaped } from './escapes.js';

/** A shorter line may be in any text by chance. */
const MIN_PASSAGE_LENGTH = 8;
const MAX_PASSAGE_LENGTH = 40;
const MAX_PASSAGES = 50_000;
const MAX_WITH_ONE_ENDING = 64;
/** Shifted by this much for each letter, a 32-bit hash holds only a passage's last eight. */
const HASH_SHIFT = 4;
const FILTER_SHIFT = 16;
const FILTER_MULTIPLIER = 0x2c1b3c6d;
const CODE_UNITS = 65_536;
const RECENT_LETTERS = 64;
const LIST_NUMBER = /^[\s>]*\d{1,3}[.)、](?!\d)/;

const NOT_YET_KNOWN = 0;
const NO_LETTER = 1;
const letters = new Uint16Array(CODE_UNITS);

/** Returns a letter or digit in lower case. A table is used, since transcripts can be very long. */
function letterOf(code: number): number {
  if (letters[code] === NOT_YET_KNOWN)
    letters[code] = squash(String.fromCharCode(code)).charCodeAt(0) || NO_LETTER;
  return letters[code] ?? NO_LETTER;
}

function lettersIn(line: string): number[] {
  const text = line.replace(LIST_NUMBER, '');
  const found: number[] = [];
  for (let at = 0; at < text.length; at++) {
    const letter = letterOf(text.charCodeAt(at));
    if (letter !== NO_LETTER) found.push(letter);
  }
  return found;
}

export const hasPassage = (text: string): boolean =>
  splitLines(text).some((line) => lettersIn(line).length >= MIN_PASSAGE_LENGTH);

const hashWith = (hash: number, letter: number): number => (hash << HASH_SHIFT) ^ letter;
const slotOf = (hash: number): number => Math.imul(hash, FILTER_MULTIPLIER) >>> FILTER_SHIFT;

interface Passage {
  letters: number[];
  /** The passage is part of the text with this index. */
  owner: number;
  isFound: boolean;
}

function endsWith(recent: Uint16Array, count: number, passage: number[]): boolean {
  for (let back = 1; back <= passage.length; back++) {
    if (recent[(count - back) % RECENT_LETTERS] !== passage[passage.length - back]) return false;
  }
  return true;
}

/** This looks for several texts at once, in time that does not grow with their length. */
export class Passages {
  /** Some passages were left out, because there were too many. */
  isSampled = false;
  private readonly byEnding = new Map<number, Passage[]>();
  /** Most endings are ruled out here, which is much quicker than asking the map. */
  private readonly filter = new Uint8Array(CODE_UNITS);
  private readonly lengths: { all: number; found: number }[];
  private count = 0;

  constructor(texts: readonly string[]) {
    this.lengths = texts.map(() => ({ all: 0, found: 0 }));
    for (const [owner, text] of texts.entries()) {
      const limit = this.count + MAX_PASSAGES;
      for (const line of splitLines(unescaped(text))) {
        if (this.count < limit) this.addLine(lettersIn(line), owner);
        else this.isSampled = true;
      }
    }
  }

  /** A text with only short lines has nothing to look for. */
  canFind(index: number): boolean {
    return (this.lengths[index]?.all ?? 0) > 0;
  }

  /** Returns how much of a text has been found so far. */
  shareOf(index: number): number {
    const { all = 0, found = 0 } = this.lengths[index] ?? {};
    return all === 0 ? 0 : found / all;
  }

  /** Notes the passages that a text holds. Returns the index of each text that gained one. */
  search(text: string): Set<number> {
    const gained = new Set<number>();
    this.scan(text, (passage) => {
      const length = this.lengths[passage.owner];
      if (passage.isFound || !length) return;
      passage.isFound = true;
      length.found += passage.letters.length;
      gained.add(passage.owner);
    });
    return gained;
  }

  /** Tells whether a text holds any passage, and notes nothing. */
  areIn(text: string): boolean {
    let hasAny = false;
    this.scan(text, () => (hasAny = true));
    return hasAny;
  }

  private addLine(line: number[], owner: number): void {
    if (line.length < MIN_PASSAGE_LENGTH) return;
    const parts = Math.ceil(line.length / MAX_PASSAGE_LENGTH);
    const startOf = (part: number): number => Math.floor((part * line.length) / parts);
    for (let part = 0; part < parts; part++)
      this.add({ letters: line.slice(startOf(part), startOf(part + 1)), owner, isFound: false });
  }

  private add(passage: Passage): void {
    const ending = passage.letters.reduce(hashWith, 0);
    const length = this.lengths[passage.owner];
    if (!length || (this.byEnding.get(ending)?.length ?? 0) >= MAX_WITH_ONE_ENDING) {
      this.isSampled = true;
      return;
    }
    addTo(this.byEnding, ending, passage);
    this.filter[slotOf(ending)] = 1;
    length.all += passage.letters.length;
    this.count++;
  }

  private scan(escaped: string, onPassage: (passage: Passage) => void): void {
    const { filter, byEnding } = this;
    const text = unescaped(escaped);
    const recent = new Uint16Array(RECENT_LETTERS);
    let count = 0;
    let hash = 0;
    for (let at = 0; at < text.length; at++) {
      const letter = letterOf(text.charCodeAt(at));
      if (letter === NO_LETTER) continue;
      recent[count++ % RECENT_LETTERS] = letter;
      hash = hashWith(hash, letter);
      if (filter[slotOf(hash)] === 0) continue;
      for (const passage of byEnding.get(hash) ?? [])
        if (endsWith(recent, count, passage.letters)) onPassage(passage);
    }
  }
}
