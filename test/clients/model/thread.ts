import type { Step } from './api.js';

/**
 * One conversation, seen from the model's side. The client and a script take turns: the client
 * waits in `ask` for the script's next step, and the script waits in `take` for what came of it.
 */
export class Thread {
  /** What was new in each of the client's requests, beginning with the prompt. */
  readonly heard: string[] = [];
  scriptHasEnded = false;
  private answerClient?: (step: Step) => void;
  private wakeScript?: (heard: string) => void;

  constructor(
    readonly id: string,
    /** The whole first request, with the system prompt and the tools. */
    readonly firstRequest: string,
  ) {}

  ask(heard: string): Promise<Step> {
    this.heard.push(heard);
    this.wakeScript?.(heard);
    return new Promise((resolve) => (this.answerClient = resolve));
  }

  /** Never settles if the step ends a turn and the thread is not spoken to again. */
  take(step: Step): Promise<string> {
    this.answerClient?.(step);
    return new Promise((resolve) => (this.wakeScript = resolve));
  }
}
