import { anyOf } from '../../common/patterns.js';
import { UUID, isUuid } from '../../queries/carrier-ids.js';
import type { Spoken } from '../events.js';
import { callEvent } from './calls.js';
import type { Client, Reader, ReaderContext } from './client.js';
import {
  type Json,
  allTextIn,
  asList,
  asObject,
  asText,
  textOfUnknownLine,
  timeOf,
} from './json.js';
import { shownEvent } from './messages.js';

const FILE_NAME = new RegExp(`^(?:agent-([\\w-]+)|(${UUID}))\\.jsonl(?:\\.zst)?$`, 'i');
const INTERRUPTION = /^\[Request interrupted by user/;
const SUBAGENT_NOTICE = /^\s*<task-notification>/;
/** The client writes these as the user, and none of them asks for a new answer. */
const NO_NEW_TURN = anyOf(
  [/^\s*<(?:local-command|command-name|system-reminder|bash-)/, /^\w*Stop hook /],
  '',
);
const UNFINISHED_STOPS = ['tool_use', 'max_tokens', 'pause_turn'];

/** Returns the answer that a subagent gives by a call. SendMessage may also be only news. */
function spokenThrough({ name, input }: Json): Spoken | undefined {
  const { message } = asObject(input);
  if (name === 'StructuredOutput')
    return { type: 'spoken', as: 'handback', text: JSON.stringify(input ?? '', null, 2) };
  if (typeof message !== 'string') return undefined;
  if (name === 'SubagentHandback') return { type: 'spoken', as: 'handback', text: message };
  return name === 'SendMessage' ? { type: 'spoken', as: 'answer', text: message } : undefined;
}

function blocksOf({ content }: Json): Json[] {
  return typeof content === 'string'
    ? [{ type: 'text', text: content }]
    : asList(content).map(asObject);
}

class ClaudeCodeReader implements Reader {
  private readonly isSubagent: boolean;
  private hasIdentity = false;
  /** A fork's file opens with its parent's call, written under the fork's own id. */
  private isBeforeForksPrompt = false;
  /** A message takes a line for each block, so only what follows tells whether it is an answer. */
  private held?: { text: string; message: Json; lineNumber: number };
  /** An answer that is given through a tool counts once the tool has taken it. */
  private readonly handedBack = new Map<unknown, Spoken>();

  constructor(private readonly context: ReaderContext) {
    this.isSubagent = !isUuid(context.id);
  }

  read(line: Json, lineNumber: number): void {
    const message = asObject(line.message);
    if (line.type === 'fork-context-ref') return this.inherit(line);
    const isMessage = line.type === 'user' || line.type === 'assistant';
    if (!isMessage || blocksOf(message).length === 0) return this.readOther(line);
    // Older versions keep a subagent's lines in its parent's file.
    if (!this.isSubagent && line.isSidechain === true) return this.readOther(line);
    if (line.type === 'user') this.isBeforeForksPrompt = false;
    if (this.isReplayed(line)) return this.replay(line);

    this.identify(line);
    if (line.type === 'user') this.readPrompt(line, message);
    else if (line.isApiErrorMessage || message.model === '<synthetic>') this.readNotice(line);
    else for (const block of blocksOf(message)) this.readOwnBlock(block, message, lineNumber);
  }

  flush(as: Spoken['as'] = 'answer'): void {
    if (!this.held) return;
    const { text, message, lineNumber } = this.held;
    this.held = undefined;
    const isAnswer = as === 'answer' && !UNFINISHED_STOPS.includes(asText(message.stop_reason));
    this.context.emit({ type: 'spoken', as: isAnswer ? 'answer' : 'remark', text }, lineNumber);
    if (isAnswer) this.context.emit({ type: 'turn-end', hasFailed: false });
  }

  /** A fork or a resumed session starts with copies of another's lines. */
  private isReplayed(line: Json): boolean {
    if (line.forkedFrom || this.isBeforeForksPrompt) return true;
    const owner = asText(this.isSubagent ? line.agentId : line.sessionId).toLowerCase();
    return owner ? owner !== this.context.id : this.isSubagent && line.isSidechain === false;
  }

  private replay({ message, attachment }: Json): void {
    const text = allTextIn([message, attachment], ['thinking']);
    this.context.emit({ type: 'shown', as: 'prompt', text });
  }

  /** A fork's history stays in its parent's file. */
  private inherit({ parentSessionId, parentLastUuid }: Json): void {
    const { emit, readThread } = this.context;
    this.isBeforeForksPrompt = true;
    const parent = asText(parentSessionId);
    let hasEnd = false;
    // Without the end, what the parent did after the fork would count as shown to it.
    readThread(parent, ({ uuid }) => (hasEnd = uuid !== undefined && uuid === parentLastUuid));
    if (!hasEnd) return emit({ type: 'shown', as: 'prompt', text: '', hasHiddenPart: true });
    readThread(parent, (line) => {
      this.replay(line);
      return line.uuid === parentLastUuid;
    });
  }

  private identify(line: Json): void {
    if (this.hasIdentity || !(this.isSubagent ? line.agentId : line.sessionId)) return;
    this.hasIdentity = true;
    const { isSubagent } = this;
    const parent = isSubagent ? asText(line.sessionId).toLowerCase() : undefined;
    this.context.emit({ type: 'identity', isSubagent, parent, startedAt: timeOf(line) });
  }

  private readOther(line: Json): void {
    const { type, systemPrompt } = asObject(line.attachment);
    if (type === 'prompt_snapshot' && systemPrompt)
      this.context.emit(shownEvent('system', systemPrompt));
    else this.context.emit({ type: 'other', text: textOfUnknownLine(line) });
  }

  /** The platform wrote this line in the model's place. */
  private readNotice({ isApiErrorMessage }: Json): void {
    this.flush();
    if (isApiErrorMessage) this.context.emit({ type: 'turn-end', hasFailed: true });
  }

  private readPrompt(line: Json, message: Json): void {
    const { emit } = this.context;
    // The client asks for the rest of an answer that hit the length limit.
    if (line.isMeta && this.held?.message.stop_reason === 'max_tokens') return;
    this.flush();
    const blocks = blocksOf(message);
    for (const block of blocks) {
      const text = asText(block.text);
      if (block.type === 'tool_result') this.readResult(block);
      // The thread wrote its own summary, perhaps from thoughts that are not recorded.
      else if (line.isCompactSummary) emit({ type: 'other', text });
      else if (INTERRUPTION.test(text)) emit({ type: 'turn-end', hasFailed: true });
      else if (SUBAGENT_NOTICE.test(text)) emit(shownEvent('result', block));
      else {
        if (!NO_NEW_TURN.test(text)) emit({ type: 'turn-start', time: timeOf(line) });
        emit(shownEvent('prompt', block));
      }
    }
  }

  private readResult({ content, tool_use_id: id, is_error: hasFailed }: Json): void {
    const { emit } = this.context;
    const spoken = this.handedBack.get(id);
    this.handedBack.delete(id);
    if (spoken && !hasFailed) emit(spoken);
    emit(shownEvent('result', content));
    if (spoken?.as === 'handback' && !hasFailed) emit({ type: 'turn-end', hasFailed: false });
  }

  private readOwnBlock(block: Json, message: Json, lineNumber: number): void {
    const { held } = this;
    if (asText(block.type).includes('thinking')) return;
    if (block.type === 'text') return this.hold(asText(block.text), message, lineNumber);
    if (held) this.flush(block.type === 'tool_use' ? 'remark' : 'answer');
    if (block.type !== 'tool_use') return this.readOther(block);
    const spoken = spokenThrough(block);
    if (spoken) this.handedBack.set(block.id, spoken);
    this.context.emit(callEvent(asText(block.name), block.input));
  }

  private hold(text: string, message: Json, lineNumber: number): void {
    const { held } = this;
    const wasCutOff = held?.message.stop_reason === 'max_tokens';
    if (held && (wasCutOff || (message.id !== undefined && held.message.id === message.id))) {
      this.held = { ...held, message, text: held.text + (wasCutOff ? '' : '\n\n') + text };
      return;
    }
    this.flush();
    this.held = { text, message, lineNumber };
  }
}

export const claudeCode: Client = {
  name: 'claude',
  subfolders: ['projects'],
  idIn(fileName) {
    const [, subagentId, sessionId] = FILE_NAME.exec(fileName) ?? [];
    return subagentId ?? sessionId;
  },
  reader: (context) => new ClaudeCodeReader(context),
};
