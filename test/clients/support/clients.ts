// How each client is started, and what it keeps where.
import type { Agent } from '../agents/agent.js';
import { ClaudeAgent } from '../agents/claude-agent.js';
import { DefaultCodexAgent, OlderCodexAgent } from '../agents/codex-agents.js';
import type { Thread } from '../model/thread.js';
import { parseLines } from './json-lines.js';
import { CCPE_ROOT } from './texts.js';

export interface Client {
  name: string;
  program: 'claude' | 'codex';
  /** Left out for the client's default. */
  model?: string;
  Agent: new (thread: Thread, cwd: string) => Agent;
  /** The headless recipe of the docs, which takes its prompt on standard input. */
  command(options: SessionOptions): string;
  /** The session's id and last answer, from what the recipe printed. */
  readOutput(stdout: string): { id: string; answer: string };
  nativeAgent(name: string, instructions: string): { file: string; text: string };
  /** How the client introduces the reason that a hook gave for sending a thread back. */
  sentBackMarker: string;
}

export interface SessionOptions {
  /** An orchestrator must run commands and write files. A participant only reads. */
  mayWrite?: boolean;
  /** The id of a session to go on with. */
  resume?: string;
}

export const CLAUDE: Client = {
  name: 'claude',
  program: 'claude',
  Agent: ClaudeAgent,
  command({ mayWrite, resume }) {
    const words = [`claude -p --output-format json --add-dir ${CCPE_ROOT}`];
    if (mayWrite) words.push('--permission-mode acceptEdits --allowedTools Bash,Agent,SendMessage');
    if (resume) words.push(`--resume ${resume}`);
    return words.join(' ');
  },
  readOutput(stdout) {
    const { session_id, result } = parseLines(stdout).at(-1);
    return { id: session_id, answer: result };
  },
  nativeAgent: (name, instructions) => ({
    file: `.claude/agents/${name}.md`,
    text: `---\nname: ${name}\ndescription: Reviews drafts\n---\n\n${instructions}`,
  }),
  sentBackMarker: 'Stop hook feedback',
};

export const CODEX: Client = {
  name: 'codex-default',
  program: 'codex',
  Agent: DefaultCodexAgent,
  command({ mayWrite, resume }) {
    const words = ['codex exec --json'];
    if (mayWrite) words.push('--sandbox workspace-write');
    if (resume) words.push(`resume ${resume}`);
    return [...words, '-'].join(' ');
  },
  readOutput(stdout) {
    const events = parseLines(stdout);
    return {
      id: events.find(({ type }) => type === 'thread.started').thread_id,
      answer: events.findLast(({ item }) => item?.type === 'agent_message').item.text,
    };
  },
  nativeAgent: (name, instructions) => ({
    file: `.codex/agents/${name}.toml`,
    text:
      `name = "${name}"\ndescription = "Reviews drafts"\n` +
      `developer_instructions = """\n${instructions}"""\n`,
  }),
  sentBackMarker: '<hook_prompt',
};

export const OLDER_CODEX: Client = {
  ...CODEX,
  name: 'codex-older',
  model: 'gpt-5.5',
  Agent: OlderCodexAgent,
};

export const CLIENTS = [CLAUDE, CODEX, OLDER_CODEX];
