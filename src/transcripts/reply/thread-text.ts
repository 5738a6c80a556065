import { splitLines, weightOf } from '../../common/text.js';
import { unescaped } from '../escapes.js';
import type { Document, Sighting } from '../events.js';
import { type ComparedLine, comparable } from './compared-text.js';

/** A shorter line may stand inside any text, so it counts only as a whole line. */
const MIN_INNER_WEIGHT = 20;

/**
 * A `whole` text has a known start and end, so nothing of it may be left out. A `part` lies
 * somewhere in a call. A `question` was put after an answer, and `other` text may be anybody's.
 */
type Kind = 'whole' | 'part' | 'question' | 'other';

/** This says how a text was given to a tool, which may have written it to the `targets`. */
type Writing = Omit<Document, 'text'> & { targets: string[] };

/** The saved reply may have come from this text of the carrier's transcript. */
export class ThreadText {
  /** The text is only a remark, and its turn went on to give this answer. */
  laterAnswer?: ThreadText;
  wasUndone = false;
  /** The text was a file's, and its turn went on to change that file. */
  wasReplaced = false;
  private knownKeys?: { lines: Set<string>; whole: string };

  constructor(
    readonly kind: Kind,
    readonly text: string,
    readonly at: Sighting,
    readonly writing?: Writing,
  ) {}

  get key(): string {
    return this.keys.whole;
  }

  holds({ key }: ComparedLine): boolean {
    const { lines, whole } = this.keys;
    return lines.has(key) || (weightOf(key) >= MIN_INNER_WEIGHT && whole.includes(key));
  }

  private get keys(): { lines: Set<string>; whole: string } {
    if (this.knownKeys) return this.knownKeys;
    const lines = splitLines(unescaped(this.text)).map(comparable);
    this.knownKeys = { lines: new Set(lines), whole: lines.join('') };
    return this.knownKeys;
  }
}
