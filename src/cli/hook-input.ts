// Claude Code and Codex describe the event to a hook in JSON on standard input.
import { UsageError } from '../common/errors.js';
import { normalize } from '../common/paths.js';
import type { StoppingThread } from '../model/stopping-thread.js';
import { decode } from '../workspace/read-text.js';
import { readStandardInput } from './standard-input.js';

/** A command in the background may be a participant too, but a server is none. */
const STARTS_AGENT = /\bclaude\b.*\s(?:-p|--print)\b|\bcodex\b.*\sexec\b|prompt-to-send/;
const ID = /^[\w-]{1,100}$/;

export interface HookInput {
  event?: string;
  cwd?: string;
  /** The agent has been sent back once already. */
  wasSentBack: boolean;
  subagentId?: string;
  thread: StoppingThread;
}

type Fields = Record<string, unknown>;

const textIn = (value: unknown): string | undefined =>
  typeof value === 'string' && value !== '' ? value : undefined;

function idIn(value: unknown): string | undefined {
  const id = textIn(value);
  return id !== undefined && ID.test(id) ? id.toLowerCase() : undefined;
}

function isRunningAgent(task: unknown): boolean {
  const { type, status, command } = (task ?? {}) as Fields;
  if (status !== 'running' && status !== 'pending') return false;
  return type === 'shell' ? STARTS_AGENT.test(String(command)) : type !== 'monitor';
}

function inputOf(fields: Fields): HookInput {
  const subagentId = idIn(fields.agent_id);
  const transcript = textIn(subagentId ? fields.agent_transcript_path : fields.transcript_path);
  const tasks: unknown[] = Array.isArray(fields.background_tasks) ? fields.background_tasks : [];
  return {
    event: textIn(fields.hook_event_name),
    cwd: textIn(fields.cwd),
    wasSentBack: Boolean(fields.stop_hook_active),
    subagentId,
    thread: {
      id: subagentId ?? idIn(fields.session_id),
      transcript: transcript && normalize(transcript),
      lastMessage: textIn(fields.last_assistant_message),
      hasRunningTask: tasks.some(isRunningAgent),
    },
  };
}

export async function readHookInput(): Promise<HookInput> {
  try {
    const text = decode(await readStandardInput()).trim();
    return inputOf((JSON.parse(text || '{}') as Fields | null) ?? {});
  } catch {
    throw new UsageError(
      'The hook expects JSON on standard input, as Claude Code and Codex send it.',
    );
  }
}
