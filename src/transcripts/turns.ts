import type { Spoken, TranscriptEvent } from './events.js';

const MAX_KEPT_TURNS = 50;
const MAX_KEPT_PER_TURN = 20;

export interface Turn {
  state: 'open' | 'ended' | 'failed';
  spoken: Spoken[];
  startedAt?: number;
  /** The turn was given the prompt that is sought. */
  isAsked?: boolean;
}

/** This follows a thread's turns, leaving out those that were undone. */
export class Turns {
  protected readonly all: Turn[] = [];

  constructor(private readonly isSought?: (prompt: string) => boolean) {}

  get last(): Turn | undefined {
    return this.all.at(-1);
  }

  /** The thread is still at work, or its transcript stops short. */
  get isOpen(): boolean {
    return this.last === undefined || this.last.state === 'open';
  }

  observe(event: TranscriptEvent): void {
    if (event.type === 'turn-start') this.start().startedAt = event.time;
    else if (event.type === 'shown' && event.as === 'prompt' && this.last)
      this.last.isAsked ||= this.isSought?.(event.text);
    else if (event.type === 'undo') this.all.splice(Math.max(0, this.all.length - event.turns));
    else if (event.type === 'turn-end') this.current().state = event.hasFailed ? 'failed' : 'ended';
    else if (event.type === 'call') this.current().state = 'open';
    else if (event.type === 'spoken' && event.text.trim()) {
      const turn = this.current();
      turn.state = 'open';
      if (turn.spoken.push(event) > MAX_KEPT_PER_TURN) turn.spoken.shift();
    }
  }

  private current(): Turn {
    return this.last ?? this.start();
  }

  private start(): Turn {
    const turn: Turn = { state: 'open', spoken: [] };
    if (this.all.push(turn) > MAX_KEPT_TURNS) this.all.shift();
    return turn;
  }
}
