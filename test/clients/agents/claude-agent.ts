import { resolve } from 'node:path';
import { Agent, type LaunchOptions, type LineRange, type Subagent, extract } from './agent.js';

const AGENT_ID = /agentId: (\w+)/;
const FINISHED = '<task-notification>';

/** The tools of Claude Code. */
export class ClaudeAgent extends Agent {
  shell(command: string) {
    return this.thread.take({ tool: 'Bash', input: { command } });
  }

  read(file: string, lines?: LineRange) {
    const range = lines && { offset: lines.first, limit: lines.last - lines.first + 1 };
    const input = { file_path: resolve(this.cwd, file), ...range };
    return this.thread.take({ tool: 'Read', input });
  }

  write(file: string, content: string) {
    const input = { file_path: resolve(this.cwd, file), content };
    return this.thread.take({ tool: 'Write', input });
  }

  async launch(prompt: string, { nativeAgent, fork, background = false }: LaunchOptions = {}) {
    const input = {
      description: 'Review the draft',
      prompt,
      subagent_type: fork ? 'fork' : nativeAgent,
      run_in_background: background,
    };
    const result = await this.thread.take({ tool: 'Agent', input });
    const name = extract(AGENT_ID, result);
    if (!background) return { name, framedAnswer: result };
    return { name, framedAnswer: await this.waitForSubagent() };
  }

  async followUp({ name }: Subagent, message: string) {
    // The client offers this tool only once it has been looked up.
    await this.thread.take({ tool: 'ToolSearch', input: { query: 'select:SendMessage' } });
    const input = { to: name, message, summary: 'One more question' };
    await this.thread.take({ tool: 'SendMessage', input });
    return this.waitForSubagent();
  }

  /** There is no tool to wait with: the model ends its turn, and a notification starts another. */
  private waitForSubagent() {
    return this.waitFor(FINISHED, 'The subagent is still at work.');
  }
}
