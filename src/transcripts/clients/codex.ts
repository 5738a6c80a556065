import { UUID } from '../../queries/carrier-ids.js';
import { isCut } from '../damage.js';
import { outOfLiterals } from '../escapes.js';
import type { Shown, TranscriptEvent } from '../events.js';
import { callEvent } from './calls.js';
import type { Client, Reader, ReaderContext } from './client.js';
import { Ownership, spawnerIn } from './codex-forks.js';
import {
  type Json,
  allTextIn,
  asList,
  asObject,
  asText,
  parsedJson,
  textOfUnknownLine,
  timeOf,
} from './json.js';
import { shownEvent, textOf } from './messages.js';

const FILE_NAME = new RegExp(String.raw`^rollout-.*?(${UUID})(?:_[\w-]+)?\.jsonl(?:\.zst)?$`, 'i');
const REASONING = /reasoning/i;
const SUBAGENT_NOTICE = /^\s*<subagent_notification>/;
/** The client writes such notes as the user, and none of them asks for a new answer. */
const CLIENTS_NOTE = /^\s*<\w+_\w+[ >]/;
const TURN_START = /^(?:task|turn)_started$/;
const TURN_END = /^(?:task|turn)_complete$/;

/** A message from one of the thread's own subagents is the result of its call. */
function messageBetweenAgents({ author, recipient, content, encrypted_content }: Json): Shown {
  const isFromSubagent = asText(author).startsWith(`${asText(recipient)}/`);
  const event = shownEvent(isFromSubagent ? 'result' : 'prompt', content);
  return { ...event, hasHiddenPart: event.hasHiddenPart || Boolean(encrypted_content) };
}

class CodexReader implements Reader {
  private readonly ownership: Ownership;
  private readonly emit: ReaderContext['emit'];
  private line: Json = {};
  private isInTurn = false;
  /** Where a transcript marks no turns, an answer ends one. */
  private marksTurns = false;
  /** These are commands' whole outputs. The model did not see them if the call's own was cut. */
  private heldOutputs: [TranscriptEvent, lineNumber: number][] = [];

  constructor(private readonly context: ReaderContext) {
    this.ownership = new Ownership(context);
    this.emit = context.emit;
  }

  read(line: Json, lineNumber: number): void {
    this.line = line;
    const payload = asObject(line.payload);
    if (line.type === 'session_meta') return this.readMeta(payload, line);
    const owner = this.ownership.ownerOf(line, lineNumber);
    // Some events wrap an item, and the rest are read as items themselves.
    const item = payload.type === 'item_completed' ? asObject(payload.item) : payload;
    if (owner === 'another' || REASONING.test(asText(item.type))) return;
    if (owner === 'parent') this.replay(item);
    else if (line.type === 'inter_agent_communication') this.emit(messageBetweenAgents(item));
    else if (!this.readText(item, lineNumber) && !this.readTurnMark(item))
      this.readOther(item, line);
  }

  flush(): void {
    for (const held of this.heldOutputs.splice(0)) this.emit(...held);
  }

  private readMeta(meta: Json, line: Json): void {
    this.ownership.readMeta(meta);
    if (asText(meta.id).toLowerCase() !== this.context.id) return;
    const parent = spawnerIn(meta) || undefined;
    const spawn = asObject(asObject(asObject(meta.source).subagent).thread_spawn);
    this.emit({
      type: 'identity',
      parent,
      isSubagent: parent !== undefined,
      agentPath: asText(meta.agent_path ?? spawn.agent_path),
      folder: asText(meta.cwd),
      startedAt: timeOf(line),
    });
    this.emit({ type: 'other', text: allTextIn(meta) });
  }

  private replay(item: Json): void {
    const hasHiddenPart = item.type === 'agent_message' && messageBetweenAgents(item).hasHiddenPart;
    this.emit({ type: 'shown', as: 'prompt', text: allTextIn(item), hasHiddenPart });
  }

  /** Reads an item that says whose its text is, and returns false for any other. */
  private readText(item: Json, lineNumber: number): boolean {
    const type = asText(item.type);
    if (type.endsWith('_call_output')) this.readResult(item.output);
    else if (type.endsWith('_call')) this.readCall(item);
    else if (type === 'CommandExecution') this.readCommand(item, lineNumber);
    else if (type === 'FileChange') this.readChanges(item);
    else if (type === 'agent_message' && item.content) this.emit(messageBetweenAgents(item));
    else if (item.role === 'assistant' || type === 'AgentMessage' || type === 'agent_message')
      this.readSpoken(textOf(item.content ?? item.message), item.phase);
    else if (item.role === 'user' || type === 'UserMessage' || type === 'user_message')
      this.readPrompt(item.content ?? item.message);
    else if (type === 'message') this.emit(shownEvent('system', item.content));
    else return false;
    return true;
  }

  private readTurnMark(event: Json): boolean {
    const type = asText(event.type);
    if (TURN_START.test(type)) {
      this.marksTurns = true;
      this.startTurn();
    } else if (TURN_END.test(type)) {
      const text = asText(event.last_agent_message);
      if (text && !event.error) this.emit({ type: 'spoken', as: 'answer', text });
      this.endTurn(Boolean(event.error));
    } else if (type === 'turn_aborted') this.endTurn(true);
    else if (type === 'thread_rolled_back')
      this.emit({ type: 'undo', turns: Number(event.num_turns ?? 1) });
    else return false;
    return true;
  }

  private readOther(item: Json, line: Json): void {
    const agentPath = asText(item.agent_path);
    const named = [item.agent_thread_id, item.new_thread_id];
    if (item.tool === 'spawn_agent') named.push(...asList(item.receiver_thread_ids));
    for (const id of named.map(asText))
      if (id) this.emit({ type: 'spawn', id: id.toLowerCase(), agentPath });
    this.emit({ type: 'other', text: textOfUnknownLine(line) });
  }

  private readCall({ name, input, arguments: packed, action }: Json): void {
    this.flush();
    const unpacked = typeof packed === 'string' ? (parsedJson(packed) ?? packed) : packed;
    // The `exec` tool takes JavaScript, so its commands and patches stand in string literals.
    const script = name === 'exec' && typeof input === 'string' ? outOfLiterals(input) : input;
    this.emit(callEvent(asText(name), [script, unpacked, action]));
  }

  private readResult(output: unknown): void {
    const event = shownEvent('result', output);
    if (this.heldOutputs.length > 0 && isCut(event.text)) this.heldOutputs = [];
    this.flush();
    this.emit(event);
  }

  private readCommand({ command, aggregated_output, stdout }: Json, lineNumber: number): void {
    this.emit(callEvent('', command));
    this.heldOutputs.push([shownEvent('result', aggregated_output ?? stdout), lineNumber]);
  }

  private readChanges({ changes }: Json): void {
    for (const [path, change] of Object.entries(asObject(changes))) {
      const { type, content, unified_diff: diff } = asObject(change);
      if (type === 'add') this.emit(callEvent('', { path, content }));
      else this.emit(callEvent('Update File', { path, diff }));
    }
  }

  private readSpoken(text: string, phase: unknown): void {
    this.flush();
    // A prompt from another agent may be filed as the thread's own words.
    const envelope = asObject(text.startsWith('{') ? parsedJson(text) : undefined);
    if (envelope.author && envelope.recipient) return this.emit(messageBetweenAgents(envelope));
    const as = phase === 'commentary' ? 'remark' : 'answer';
    this.emit({ type: 'spoken', as, text });
    if (as === 'answer' && !this.marksTurns) this.endTurn(false);
  }

  private readPrompt(content: unknown): void {
    const text = textOf(content);
    if (!this.isInTurn && !CLIENTS_NOTE.test(text)) this.startTurn();
    this.emit(shownEvent(SUBAGENT_NOTICE.test(text) ? 'result' : 'prompt', content));
  }

  private startTurn(): void {
    this.isInTurn = true;
    this.emit({ type: 'turn-start', time: timeOf(this.line) });
  }

  private endTurn(hasFailed: boolean): void {
    this.flush();
    this.isInTurn = false;
    this.emit({ type: 'turn-end', hasFailed });
  }
}

export const codex: Client = {
  name: 'codex',
  subfolders: ['sessions', 'archived_sessions'],
  idIn: (fileName) => FILE_NAME.exec(fileName)?.[1],
  reader: (context) => new CodexReader(context),
};
