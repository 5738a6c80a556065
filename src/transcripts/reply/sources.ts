import type { Call, Sighting, Spoken, TranscriptEvent } from '../events.js';
import { Passages } from '../passages.js';
import { Source } from './source.js';

/** A text this short is kept even if it shares no passage, since a verdict may be one word. */
const MAX_SHORT_LENGTH = 500;
const MAX_SHORT_TEXTS = 5000;
const MAX_KEPT_LENGTH = 16_000_000;
const CHANGES_FILE = /^\w*Edit\b|Update File|\bsed\s+-i|\breplace\b|>>|Add-Content|\bappend/i;

/** This keeps the texts of a thread that may bear on some saved results. */
export class Sources {
  readonly all: Source[] = [];
  /** The thread changed a file in these calls, in some way that is not followed. */
  readonly edits: Source[] = [];
  /** There was too much to keep. */
  isPartial = false;
  private readonly passages: Passages;
  private keptLength = 0;
  private shortTexts = 0;
  private hasAnswered = false;
  /** Each turn starts at one of these indexes in `all`. */
  private readonly turnStarts: number[] = [];
  private remarks: Source[] = [];
  /** A later edit may make one of these the reply. */
  private lastDocuments: Source[] = [];

  constructor(savedTexts: string[]) {
    this.passages = new Passages(savedTexts);
  }

  observe(event: TranscriptEvent, at: Sighting): void {
    if (event.type === 'call') this.readCall(event, at);
    else if (event.type === 'spoken') this.readSpoken(event, at);
    else if (event.type === 'other') this.keep(new Source('other', event.text, at));
    else if (event.type === 'turn-start') this.startTurn();
    else if (event.type === 'undo') this.undo(event.turns);
    else if (event.type === 'shown' && event.as === 'prompt' && this.hasAnswered)
      this.keep(new Source('question', event.text, at));
  }

  private startTurn(): void {
    this.turnStarts.push(this.all.length);
    this.remarks = [];
  }

  private undo(turns: number): void {
    const [start = this.all.length] = this.turnStarts.splice(
      Math.max(0, this.turnStarts.length - turns),
    );
    for (const source of this.all.slice(start)) source.wasUndone = true;
  }

  private readSpoken({ as, text }: Spoken, at: Sighting): void {
    const source = new Source('whole', text, at);
    const isKept = this.keep(source);
    if (as === 'remark') {
      if (isKept) this.remarks.push(source);
      return;
    }
    this.hasAnswered = true;
    for (const remark of this.remarks.splice(0)) remark.laterAnswer = source;
  }

  private readCall({ text, documents, targets, replacement }: Call, at: Sighting): void {
    if (replacement && this.followEdit(replacement, at)) return;
    if (documents.length > 0)
      this.lastDocuments = documents.map((each) => new Source('whole', each, at, targets));
    for (const document of documents.length > 0 ? this.lastDocuments : []) this.keep(document);
    const rest = new Source('part', text, at, targets);
    if (CHANGES_FILE.test(text) && this.hasRoomFor(text)) this.edits.push(rest);
    this.keep(rest);
  }

  private followEdit(
    { before, after, isEverywhere }: NonNullable<Call['replacement']>,
    at: Sighting,
  ): boolean {
    const old = this.lastDocuments.find(({ text }) => text.includes(before));
    if (!old) return false;
    const text = old.text[isEverywhere ? 'replaceAll' : 'replace'](before, () => after);
    const edited = new Source('whole', text, at, old.targets);
    this.lastDocuments = [edited];
    this.keep(edited);
    return true;
  }

  private keep(source: Source): boolean {
    const { text, kind } = source;
    const last = this.all.at(-1);
    // Codex records each answer up to three times.
    if (!text || (last?.text === text && last.kind === kind && !last.wasUndone)) return false;
    const isShort = text.length <= MAX_SHORT_LENGTH && this.shortTexts++ < MAX_SHORT_TEXTS;
    const isKept = (isShort || this.passages.areIn(text)) && this.hasRoomFor(text);
    if (isKept) this.all.push(source);
    return isKept;
  }

  private hasRoomFor(text: string): boolean {
    this.keptLength += text.length;
    this.isPartial ||= this.keptLength > MAX_KEPT_LENGTH;
    return !this.isPartial;
  }
}
