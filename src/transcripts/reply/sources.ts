// A source is a text in the carrier's transcript that the saved reply may have come from.
import { splitLines, weightOf } from '../../common/text.js';
import type { Call, Sighting, TranscriptEvent } from '../events.js';
import { unescaped } from '../escapes.js';
import { Passages } from '../passages.js';
import { type ComparedLine, comparable } from './wording.js';

/** A text this short is kept even if it shares no passage, since a verdict may be one word. */
const MAX_SHORT_LENGTH = 500;
const MAX_SHORT_TEXTS = 5000;
const MAX_KEPT_LENGTH = 16_000_000;
/** A shorter line may stand inside any text, so it counts only as a whole line. */
const MIN_INNER_WEIGHT = 20;
const CHANGES_FILE = /^\w*Edit\b|Update File|\bsed\s+-i|\breplace\b|>>|Add-Content|\bappend/i;

/**
 * A `whole` text has a known start and end, so nothing of it may be left out. A `part` lies
 * somewhere in a call. A `question` was put after an answer, and `other` text may be anybody's.
 */
type Kind = 'whole' | 'part' | 'question' | 'other';

export class Source {
  private knownKeys?: { lines: Set<string>; whole: string };

  constructor(
    readonly kind: Kind,
    readonly text: string,
    readonly at: Sighting,
    /** This counts the thread's events before it. */
    readonly order: number,
    /** The text was given to a tool, which may have written it to these files. */
    readonly targets?: string[],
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

/** This keeps the texts of a thread that may bear on some saved results. */
export class Sources {
  readonly all: Source[] = [];
  /** The thread changed a file in these calls. */
  readonly edits: Source[] = [];
  /** There was too much to keep. */
  isPartial = false;
  private readonly passages: Passages;
  private keptLength = 0;
  private shortTexts = 0;
  private hasAnswered = false;

  constructor(savedTexts: string[]) {
    this.passages = new Passages(savedTexts);
  }

  observe(event: TranscriptEvent, at: Sighting, order: number): void {
    if (event.type === 'call') this.readCall(event, at, order);
    else if (event.type === 'spoken') {
      this.hasAnswered ||= event.as !== 'remark';
      this.keep(new Source('whole', event.text, at, order));
    } else if (event.type === 'other') this.keep(new Source('other', event.text, at, order));
    else if (event.type === 'shown' && event.as === 'prompt' && this.hasAnswered)
      this.keep(new Source('question', event.text, at, order));
  }

  private readCall({ text, documents, targets }: Call, at: Sighting, order: number): void {
    for (const document of documents) this.keep(new Source('whole', document, at, order, targets));
    const rest = new Source('part', text, at, order, targets);
    if (CHANGES_FILE.test(text) && this.hasRoomFor(text)) this.edits.push(rest);
    this.keep(rest);
  }

  private keep(source: Source): void {
    const { text, kind } = source;
    const last = this.all.at(-1);
    // Codex records each answer up to three times.
    if (!text || (last?.text === text && last.kind === kind)) return;
    const isShort = text.length <= MAX_SHORT_LENGTH && this.shortTexts++ < MAX_SHORT_TEXTS;
    if ((isShort || this.passages.areIn(text)) && this.hasRoomFor(text)) this.all.push(source);
  }

  private hasRoomFor(text: string): boolean {
    this.keptLength += text.length;
    this.isPartial ||= this.keptLength > MAX_KEPT_LENGTH;
    return !this.isPartial;
  }
}
