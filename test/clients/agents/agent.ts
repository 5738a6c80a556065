import type { Step } from '../model/api.js';
import type { Thread } from '../model/thread.js';

const MOST_WAITS = 6;

export interface LaunchOptions {
  /** The name of a native agent. */
  nativeAgent?: string;
  /** Start the subagent with its parent's history. */
  fork?: boolean;
  /** Only Claude Code has the choice: Codex's subagents always run in the background. */
  background?: boolean;
  /** Only Codex's default model encrypts a prompt, and it may choose not to. */
  inPlainText?: boolean;
}

export interface Subagent {
  /** What the client tells the parent to call it by. */
  name: string;
  /** Its answer as the parent was shown it, inside the client's own framing. */
  framedAnswer: string;
}

export interface LineRange {
  first: number;
  last: number;
}

/** What a script can do. Each client has its own tools for it, and each returns what they show. */
export abstract class Agent {
  constructor(
    readonly thread: Thread,
    protected readonly cwd: string,
  ) {}

  abstract shell(command: string): Promise<string>;
  abstract read(file: string, lines?: LineRange): Promise<string>;
  abstract write(file: string, text: string): Promise<string>;
  /** Starts a subagent and waits for its answer. */
  abstract launch(prompt: string, options?: LaunchOptions): Promise<Subagent>;
  /** Gives a subagent another turn and waits for its answer. */
  abstract followUp(subagent: Subagent, message: string): Promise<string>;

  /** Ends the turn, and returns the message that starts the next one. */
  answer(text: string): Promise<string> {
    return this.thread.take(text);
  }

  /** Repeats a step until the thread hears some words, which may have come already. */
  protected async waitFor(words: string, wait: Step): Promise<string> {
    let heard = this.thread.heard.at(-1)!;
    for (let waits = 0; waits < MOST_WAITS; waits++) {
      if (heard.includes(words)) return heard;
      heard = await this.thread.take(wait);
    }
    throw new Error(`Waited in vain for "${words}". The client last said: ${heard}`);
  }
}

/** Fails with the client's own words, which tell what a new release has changed. */
export function extract(pattern: RegExp, heard: string): string {
  const match = pattern.exec(heard);
  if (!match) throw new Error(`Expected ${pattern}, but the client said: ${heard}`);
  return match[1] ?? match[0];
}
