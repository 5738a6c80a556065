import { endsWithPath, normalize } from '../../common/paths.js';
import type { Call, Sighting, Spoken, TranscriptEvent } from '../events.js';
import { Passages } from '../passages.js';
import { literalsIn } from './literals.js';
import { ThreadText } from './thread-text.js';

/** A text this short is kept even if it shares no passage, since a verdict may be one word. */
const MAX_SHORT_LENGTH = 500;
const MAX_SHORT_SCRAPS = 5000;
const MAX_KEPT_LENGTH = 16_000_000;
const CHANGES_FILE = /^\w*Edit\b|Update File|\bsed\s+-i|[.-]replace\b|>>|Add-Content|\bappend/i;

/** Codex gives one path both as it was typed and in full. */
function isSameFile(one: string | undefined, other: string | undefined): boolean {
  if (one === undefined || other === undefined) return false;
  const [first, second] = [normalize(one), normalize(other)];
  return endsWithPath(first, second) || endsWithPath(second, first);
}

/** This keeps the texts of a thread that may bear on some saved results. */
export class ThreadTexts {
  readonly all: ThreadText[] = [];
  /** The thread changed a file in these calls, in some way that is not followed. */
  readonly edits: ThreadText[] = [];
  private readonly passages: Passages;
  private keptLength = 0;
  private shortScraps = 0;
  private hasAnswered = false;
  /** Each turn starts at one of these indexes in `all`. */
  private readonly turnStarts: number[] = [];
  private remarks: ThreadText[] = [];
  /** These are the files that the present turn has written and that bear on the results. */
  private files: ThreadText[] = [];
  /** A later edit may make one of these the reply. */
  private lastDocuments: ThreadText[] = [];

  constructor(savedTexts: string[]) {
    this.passages = new Passages(savedTexts);
  }

  /** There was too much to keep. */
  get isPartial(): boolean {
    return this.keptLength > MAX_KEPT_LENGTH;
  }

  observe(event: TranscriptEvent, at: Sighting): void {
    if (event.type === 'call') this.readCall(event, at);
    else if (event.type === 'spoken') this.readSpoken(event, at);
    else if (event.type === 'other') this.keep(new ThreadText('other', event.text, at));
    else if (event.type === 'turn-start') this.startTurn();
    else if (event.type === 'undo') this.undo(event.turns);
    else if (event.type === 'shown' && event.as === 'prompt' && this.hasAnswered)
      this.keep(new ThreadText('question', event.text, at));
  }

  private startTurn(): void {
    this.turnStarts.push(this.all.length);
    this.remarks = [];
    this.files = [];
  }

  private undo(turns: number): void {
    const [start = this.all.length] = this.turnStarts.splice(
      Math.max(0, this.turnStarts.length - turns),
    );
    for (const text of this.all.slice(start)) text.wasUndone = true;
  }

  private readSpoken({ as, text }: Spoken, at: Sighting): void {
    const spoken = new ThreadText('whole', text, at);
    const isKept = this.keep(spoken);
    if (as === 'remark') {
      if (isKept) this.remarks.push(spoken);
      return;
    }
    this.hasAnswered = true;
    for (const remark of this.remarks.splice(0)) remark.laterAnswer = spoken;
  }

  private readCall(call: Call, at: Sighting): void {
    const { text, documents, targets, replacement } = call;
    if (replacement && this.followEdit(replacement, at)) return;
    if (documents.length > 0)
      this.keepDocuments(
        documents.map(
          ({ text: own, ...how }) => new ThreadText('whole', own, at, { targets, ...how }),
        ),
      );
    const rest = new ThreadText('part', text, at, { targets, isTemplate: true });
    const isEdit = CHANGES_FILE.test(text);
    if (isEdit) this.add(rest, this.edits);
    if (!this.keep(rest) || !this.passages.areIn(text)) return;
    for (const { text: literal, isTemplate } of literalsIn(call))
      if (this.passages.areIn(literal))
        this.keep(new ThreadText('whole', literal, at, { targets, isTemplate }));
  }

  private followEdit(
    { before, after, isEverywhere }: NonNullable<Call['replacement']>,
    at: Sighting,
  ): boolean {
    const old = this.lastDocuments.find(({ text }) => text.includes(before));
    if (!old) return false;
    const pieces = old.text.split(before);
    // The client refuses an edit that could apply in several places.
    if (isEverywhere || pieces.length === 2)
      this.keepDocuments([new ThreadText('whole', pieces.join(after), at, old.writing)]);
    return true;
  }

  private keepDocuments(documents: ThreadText[]): void {
    this.lastDocuments = documents;
    for (const document of documents) {
      const path = document.writing?.path;
      if (!this.keep(document) || path === undefined || !this.passages.areIn(document.text))
        continue;
      for (const file of this.files) file.wasReplaced ||= isSameFile(file.writing?.path, path);
      this.files = [...this.files.filter(({ wasReplaced }) => !wasReplaced), document];
    }
  }

  private keep(candidate: ThreadText): boolean {
    const { text, kind } = candidate;
    const last = this.all.at(-1);
    // Codex records each answer up to three times.
    if (!text || (last?.text === text && last.kind === kind && !last.wasUndone)) return false;
    const isShort =
      text.length <= MAX_SHORT_LENGTH &&
      (kind === 'whole' || this.shortScraps++ < MAX_SHORT_SCRAPS);
    return (isShort || this.passages.areIn(text)) && this.add(candidate, this.all);
  }

  private add(candidate: ThreadText, list: ThreadText[]): boolean {
    this.keptLength += candidate.text.length;
    if (!this.isPartial) list.push(candidate);
    return !this.isPartial;
  }
}
