import { encrypt } from '../model/encryption.js';
import { Agent, type LaunchOptions, type LineRange, type Subagent, extract } from './agent.js';

const AGENT_PATH = /"task_name":"(\/root\/\w+)"/;
const AGENT_ID = /"agent_id":"([\w-]+)"/;
const FINAL_ANSWER = /Message Type: FINAL_ANSWER[^]*/;

function patchThatAdds(file: string, text: string): string {
  const lines = text.trimEnd().split('\n');
  const added = lines.map((line) => `+${line}`);
  return ['*** Begin Patch', `*** Add File: ${file}`, ...added, '*** End Patch'].join('\n');
}

abstract class CodexAgent extends Agent {
  /** Codex has no tool for reading. */
  read(file: string, lines?: LineRange) {
    if (!lines) return this.shell(`cat '${file}'`);
    return this.shell(`sed -n '${lines.first},${lines.last}p' '${file}'`);
  }
}

/** The default model calls its tools from JavaScript, and knows a subagent by a path. */
export class DefaultCodexAgent extends CodexAgent {
  shell(cmd: string) {
    const input = `text((await tools.exec_command(${JSON.stringify({ cmd })})).output);`;
    return this.thread.take({ tool: 'exec', input });
  }

  write(file: string, text: string) {
    const input = `text(await tools.apply_patch(${JSON.stringify(patchThatAdds(file, text))}));`;
    return this.thread.take({ tool: 'exec', input });
  }

  async launch(prompt: string, { nativeAgent, fork, inPlainText }: LaunchOptions = {}) {
    const input = {
      task_name: 'reviewer',
      message: inPlainText ? prompt : encrypt(prompt),
      agent_type: nativeAgent,
      fork_turns: fork ? 'all' : 'none',
    };
    const call = { namespace: 'collaboration', tool: 'spawn_agent', input, inPlainText };
    const name = extract(AGENT_PATH, await this.thread.take(call));
    return { name, framedAnswer: await this.waitForSubagent() };
  }

  async followUp({ name }: Subagent, message: string) {
    const input = { target: name, message: encrypt(message) };
    await this.thread.take({ namespace: 'collaboration', tool: 'followup_task', input });
    return this.waitForSubagent();
  }

  private async waitForSubagent() {
    const wait = { namespace: 'collaboration', tool: 'wait_agent', input: {} };
    return extract(FINAL_ANSWER, await this.waitFor('FINAL_ANSWER', wait));
  }
}

/** The older model has plain function tools, and knows a subagent by its thread id. */
export class OlderCodexAgent extends CodexAgent {
  shell(cmd: string) {
    return this.thread.take({ tool: 'exec_command', input: { cmd } });
  }

  write(file: string, text: string) {
    return this.thread.take({ tool: 'apply_patch', input: patchThatAdds(file, text) });
  }

  async launch(message: string, { nativeAgent, fork }: LaunchOptions = {}) {
    const input = { message, agent_type: nativeAgent, fork_context: fork };
    const name = extract(AGENT_ID, await this.callSubagentTool('spawn_agent', input));
    return { name, framedAnswer: await this.waitForSubagent(name) };
  }

  async followUp({ name, framedAnswer }: Subagent, message: string) {
    await this.callSubagentTool('send_input', { target: name, message });
    // Until the new turn has begun, waiting gives the last turn's answer again.
    for (;;) {
      const answer = await this.waitForSubagent(name);
      if (answer !== framedAnswer) return answer;
    }
  }

  private async waitForSubagent(id: string) {
    const heard = await this.callSubagentTool('wait_agent', { targets: [id] });
    // The result is one line of JSON. A notification that repeats it may follow.
    return heard.split('\n')[0]!;
  }

  private callSubagentTool(tool: string, input: object) {
    return this.thread.take({ namespace: 'multi_agent_v1', tool, input });
  }
}
