/** A hook is told this much of the thread that wants to stop. */
export interface StoppingThread {
  id?: string;
  transcript?: string;
  lastMessage?: string;
  /** It has started a subagent or another agent, which is still at work. */
  hasRunningTask: boolean;
}
