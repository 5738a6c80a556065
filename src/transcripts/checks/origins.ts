import type { Sighting } from '../events.js';
import { Passages, hasPassage } from '../passages.js';
import type { ComparedLine, Wording } from '../reply/wording.js';

/** Two threads may well write a shorter text alike. */
const MIN_OWN_LENGTH = 120;
const MIN_SHARE_OF_TEXT = 0.8;
/** A form that was filled in is mostly its questions, but half of its lines are answers. */
const MIN_SHARE_OF_LINES = 0.6;

/** `material` is an input or the artifact, which a reply may quote. */
type Origin = 'material' | 'prompt' | 'result' | 'produced';

const lengthOf = (lines: ComparedLine[]): number =>
  lines.reduce((sum, { text }) => sum + text.trim().length, 0);

/** This follows where each line of a reply first appears in a thread. */
export class Origins {
  private readonly lines: ComparedLine[];
  private readonly passages: Passages;
  private readonly origins = new Map<ComparedLine, { origin: Origin; at?: Sighting }>();
  private unseen: number;

  constructor(
    private readonly turns: Wording[],
    materials: readonly string[],
  ) {
    this.lines = turns.flatMap(({ lines }) => lines).filter(({ text }) => hasPassage(text));
    this.passages = new Passages(this.lines.map(({ text }) => text));
    this.unseen = this.lines.length;
    for (const text of materials) this.note(text, 'material');
  }

  /** Every line has appeared, so nothing later can matter. */
  get isSettled(): boolean {
    return this.unseen === 0;
  }

  /** Returns whether the text held any new part of the reply. */
  note(text: string, origin: Origin, at?: Sighting): boolean {
    if (this.isSettled) return false;
    const gained = this.passages.search(text);
    for (const index of gained) {
      const line = this.lines[index];
      if (!line || this.passages.shareOf(index) < 1) continue;
      this.origins.set(line, { origin, at });
      this.unseen--;
    }
    return gained.size > 0;
  }

  /** Tells whether any turn has enough text of its own to tell who wrote it first. */
  get isLongEnough(): boolean {
    return this.turns.some((turn) => lengthOf(this.ownLinesOf(turn)) >= MIN_OWN_LENGTH);
  }

  /** Returns a turn that first appeared in one way nearly whole: its first such line, and where. */
  turnFrom(
    origin: Origin,
    minLength = MIN_OWN_LENGTH,
  ): { line: ComparedLine; at?: Sighting } | undefined {
    for (const turn of this.turns) {
      const own = this.ownLinesOf(turn);
      const matching = own.filter((line) => this.origins.get(line)?.origin === origin);
      const prose = (lines: ComparedLine[]): number =>
        lines.filter(({ role }) => role !== 'heading').length;
      const [line] = matching;
      if (!line || lengthOf(own) < minLength) continue;
      const isMostText =
        lengthOf(matching) >=
        MIN_SHARE_OF_TEXT * lengthOf(own.filter((each) => hasPassage(each.text)));
      if (isMostText && prose(matching) >= MIN_SHARE_OF_LINES * prose(own))
        return { line, at: this.origins.get(line)?.at };
    }
    return undefined;
  }

  private ownLinesOf({ lines }: Wording): ComparedLine[] {
    return lines.filter((line) => this.origins.get(line)?.origin !== 'material');
  }
}
