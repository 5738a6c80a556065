import type { Spoken, TranscriptEvent } from './events.js';

const MAX_KEPT_TURNS = 50;
const MAX_KEPT_PER_TURN = 20;

export interface Turn {
  state: 'open' | 'ended' | 'failed';
  spoken: Spoken[];
}

/** This follows a thread's turns, leaving out those that were undone. */
export class Turns {
  private readonly turns: Turn[] = [];

  get last(): Turn | undefined {
    return this.turns.at(-1);
  }

  /** The thread is still at work, or its transcript stops short. */
  get isOpen(): boolean {
    return this.last === undefined || this.last.state === 'open';
  }

  observe(event: TranscriptEvent): void {
    if (event.type === 'turn-start') this.start();
    else if (event.type === 'undo') this.turns.splice(Math.max(0, this.turns.length - event.turns));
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
    if (this.turns.push(turn) > MAX_KEPT_TURNS) this.turns.shift();
    return turn;
  }
}
