import { type Sighting, type TranscriptEvent, producedIn } from './events.js';
import { Preparations } from './preparations.js';
import { Turns } from './turns.js';

const MAX_KEPT_LENGTH = 4_000_000;

/** This holds what one reading of a thread tells about any run. */
export class ThreadSummary {
  /** This is set if the transcript holds the id that it is filed under. */
  start?: Sighting;
  readonly preparations = new Preparations();
  readonly turns = new Turns();
  /** This maps the id of each Codex subagent that it started to that subagent's path. */
  readonly spawned = new Map<string, string | undefined>();
  /** This is all that it produced, unless that is too much to keep. */
  produced?: string[] = [];
  /** A line that cannot be read may have held the last answer. This says what is wrong. */
  gapInLastTurn?: string;
  private producedLength = 0;

  observe(event: TranscriptEvent, at: Sighting): void {
    if (event.type === 'identity') this.start ??= at;
    if (event.type === 'gap') this.gapInLastTurn = event.reason;
    if (event.type === 'spoken' && event.as !== 'remark') this.gapInLastTurn = undefined;
    if (event.type === 'spawn' && !this.spawned.get(event.id))
      this.spawned.set(event.id, event.agentPath);
    this.preparations.observe(event, at);
    this.turns.observe(event);
    for (const text of producedIn(event)) {
      this.producedLength += text.length;
      if (this.producedLength > MAX_KEPT_LENGTH) this.produced = undefined;
      this.produced?.push(text);
    }
  }
}
