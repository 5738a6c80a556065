import type { Sighting } from '../events.js';
import { Passages, hasPassage } from '../passages.js';
import type { ComparedLine, ComparedText } from '../reply/compared-text.js';
import { isSmallTalk } from '../reply/wrapping.js';

/** Two threads may well write a shorter text alike. */
const MIN_OWN_LENGTH = 120;
const MIN_SHARE_OF_TEXT = 0.7;
/** A form that was filled in is mostly its questions, but half of its lines hold answers. */
const MIN_SHARE_OF_LINES = 0.6;

/** `material` is an input or the artifact, which a reply may quote. */
type Origin = 'material' | 'prompt' | 'result' | 'produced';

/** This says how much of one line first appeared in each way. */
interface Trace {
  line: ComparedLine;
  turn: number;
  shares: Partial<Record<Origin, number>>;
  seen: number;
  /** The line's last part appeared here. */
  at?: Sighting;
}

const isWholly = ({ shares }: Trace, origin: Origin): boolean => shares[origin] === 1;

function lengthOf(traces: Trace[], shareOf: (trace: Trace) => number = () => 1): number {
  return traces.reduce((sum, trace) => sum + trace.line.text.trim().length * shareOf(trace), 0);
}

function isMostly(own: Trace[], origin: Origin): boolean {
  const findable = own.filter(({ line }) => hasPassage(line.text));
  const prose = own.filter(({ line }) => line.role !== 'heading');
  return (
    lengthOf(findable, ({ shares }) => shares[origin] ?? 0) >=
      MIN_SHARE_OF_TEXT * lengthOf(findable, ({ shares }) => 1 - (shares.material ?? 0)) &&
    prose.filter((trace) => isWholly(trace, origin)).length >= MIN_SHARE_OF_LINES * prose.length
  );
}

/** This follows where each part of a reply first appears in a thread. */
export class Origins {
  private readonly traces: Trace[];
  private readonly passages: Passages;
  private unseen: number;

  constructor(turns: ComparedText[], materials: readonly string[]) {
    this.traces = turns.flatMap(({ lines }, turn) =>
      lines
        .filter((line) => !isSmallTalk(line))
        .map((line) => ({ line, turn, shares: {}, seen: 0 })),
    );
    this.passages = new Passages(this.traces.map(({ line }) => line.text));
    this.unseen = this.traces.filter((_, index) => this.passages.canFind(index)).length;
    for (const text of materials) this.note(text, 'material');
  }

  /** Every line has appeared, so nothing later can matter. */
  get isSettled(): boolean {
    return this.unseen === 0;
  }

  /** Some turn has enough text of its own to tell who wrote it first. */
  get isLongEnough(): boolean {
    return this.ownTurns().some((own) => lengthOf(own) >= MIN_OWN_LENGTH);
  }

  /** Returns whether the text held any new part of the reply. */
  note(text: string, origin: Origin, at?: Sighting): boolean {
    if (this.isSettled) return false;
    const gained = this.passages.search(text);
    for (const index of gained) {
      const trace = this.traces[index];
      if (!trace) continue;
      const seen = this.passages.shareOf(index);
      const isOnlyOrigin = (trace.shares[origin] ?? 0) === trace.seen;
      trace.shares[origin] = isOnlyOrigin ? seen : (trace.shares[origin] ?? 0) + seen - trace.seen;
      Object.assign(trace, { seen, at });
      if (seen === 1) this.unseen--;
    }
    return gained.size > 0;
  }

  /** Returns the first line of a turn that appeared in one way first, if most of that turn did. */
  turnFrom(
    origin: Origin,
    minLength = MIN_OWN_LENGTH,
  ): { line: ComparedLine; at?: Sighting } | undefined {
    for (const own of this.ownTurns()) {
      const first = own.find((trace) => isWholly(trace, origin));
      if (first && lengthOf(own) >= minLength && isMostly(own, origin)) return first;
    }
    return undefined;
  }

  private ownTurns(): Trace[][] {
    const turns: Trace[][] = [];
    for (const trace of this.traces)
      if (!isWholly(trace, 'material')) (turns[trace.turn] ??= []).push(trace);
    return turns.filter(Boolean);
  }
}
