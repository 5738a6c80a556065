import { fromUri } from '../common/paths.js';
import { UUID, timeOfId } from '../queries/carrier-ids.js';
import { emitCall, emitChanges, scriptOf } from './codex-calls.js';
import {
  type Emit,
  type Json,
  MISSING_CALL,
  type ReaderContext,
  type Tool,
  UNKNOWN_SHAPE,
  asList,
  asObject,
  asText,
  textOf,
} from './events.js';

const FILE_NAME = new RegExp(String.raw`^rollout-.*?(${UUID})(?:_[\w-]+)?\.jsonl(?:\.zst)?$`, 'i');
const BOOKKEEPING =
  /^(?:turn_context|world_state|compacted|inter_agent_communication_metadata|token_usage_record)$/;
const SILENT_RESPONSES = new RegExp(
  '^(?:reasoning|web_search_call|image_generation_call|ghost_snapshot|' +
    '(?:context_)?compaction\\w*|tool_search_\\w+)$',
);
const SILENT_ITEMS = new RegExp(
  '^(?:Reasoning|HookPrompt|WebSearch|Image\\w+|Extension|\\w+ReviewMode|ContextCompaction|' +
    'SubAgentActivity|CollabAgentToolCall)$',
);
const CALL = /^(?:function|custom_tool|local_shell)_call$/;
const CALL_OUTPUT = /^(?:function|custom_tool|local_shell)_call_output$/;
const OTHER_TOOL_CALL = /^(?:Mcp|Dynamic)ToolCall$/;
const FAILED_STATUS = /fail|declin/i;
const ENCRYPTED = { type: 'gap', reason: 'has an encrypted prompt' } as const;

/** Tells a thread's own lines from those of its parent, which a fork replays first. */
class Ownership {
  private isFork = false;
  private parent = '';
  private firstOwnOrdinal: unknown;
  private state: 'unknown' | 'replaying' | 'own' | 'another' = 'unknown';
  private hasMeta = false;

  constructor(private readonly context: ReaderContext) {}

  meta(payload: Json): void {
    const id = asText(payload.id).toLowerCase();
    if (this.hasMeta) {
      // Before the first turn, a second id is the parent's, which a fork replays. After it, a
      // second id means that another thread has begun in the same file.
      if (id === this.context.id) return;
      if (this.state === 'own') this.state = 'another';
      this.isFork = true;
      this.parent ||= id;
      return;
    }
    this.hasMeta = true;
    const spawner =
      payload.parent_thread_id ??
      asObject(asObject(asObject(payload.source).subagent).thread_spawn).parent_thread_id;
    this.isFork = Boolean(payload.forked_from_id);
    this.parent = asText(payload.forked_from_id ?? spawner);
    this.firstOwnOrdinal = payload.subagent_history_start_ordinal;
    if (id) this.context.emit({ type: 'identity', id, isSubagent: Boolean(spawner) });
  }

  isOwn({ ordinal }: Json, turn: string, index: number): boolean {
    if (this.state === 'own' || this.state === 'another') return this.state === 'own';
    if (typeof this.firstOwnOrdinal === 'number') {
      if ((typeof ordinal === 'number' ? ordinal : index) < this.firstOwnOrdinal) return false;
      this.state = 'own';
    } else if (turn) this.state = this.isParents(turn) ? 'replaying' : 'own';
    return this.state === 'own' || (this.state === 'unknown' && !this.isFork);
  }

  private isParents(turn: string): boolean {
    const turns = this.parent ? this.context.turnsOf(this.parent) : undefined;
    if (turns || !this.isFork) return turns?.has(turn) ?? false;
    // Without the parent's file, a turn that is older than the thread is the parent's.
    const [turnTime, threadTime] = [timeOfId(turn), timeOfId(this.context.id)];
    if (turnTime !== undefined && threadTime !== undefined) return turnTime < threadTime;
    this.context.emit({
      type: 'gap',
      reason: "is a fork whose own lines cannot be told from its parent's",
    });
    return true;
  }
}

function emitMessage(emit: Emit, item: Json): void {
  const isEncrypted =
    item.encrypted_content || asList(item.content).some((part) => asObject(part).encrypted_content);
  if (isEncrypted) emit(ENCRYPTED);
  const text = textOf(item.content);
  if (item.role === 'assistant') emit({ type: 'answer', text, final: item.phase !== 'commentary' });
  else emit({ type: 'prompt', text });
}

const hasFailed = (item: Json): boolean => FAILED_STATUS.test(asText(item.status));

/** Without an exit code, a command's status can show a failure but never a success. */
function wentWell(item: Json): boolean | undefined {
  if (typeof item.exit_code === 'number') return item.exit_code === 0;
  return hasFailed(item) ? false : undefined;
}

function emitCommand(emit: Emit, item: Json, cwd: string): void {
  const command =
    scriptOf(item.command) ||
    asList(item.parsed_cmd)
      .map((part) => asText(asObject(part).cmd))
      .join('; ');
  emit({
    type: 'command',
    command,
    cwd: fromUri(asText(item.cwd)) || cwd,
    ok: wentWell(item),
    output: asText(item.aggregated_output ?? item.stdout),
  });
}

function reader(context: ReaderContext): (line: Json) => void {
  const { emit } = context;
  const ownership = new Ownership(context);
  const pending = new Map<unknown, Json>();
  let cwd = '';
  let index = -1;
  /**
   * The last call's commands also came as items with exit codes, so its script need not be read.
   */
  let sawItems = false;

  const onResponse = (item: Json): void => {
    const type = asText(item.type);
    if (type === 'message' || type === 'agent_message') emitMessage(emit, item);
    else if (CALL.test(type)) {
      pending.set(item.call_id, item);
      sawItems = false;
      emit({ type: 'answer', text: '', final: false });
    } else if (CALL_OUTPUT.test(type)) {
      const call = pending.get(item.call_id);
      pending.delete(item.call_id);
      if (!call) emit(MISSING_CALL);
      else if (!(sawItems && call.name === 'exec')) emitCall(emit, call, item.output, cwd);
    } else if (!SILENT_RESPONSES.test(type)) emit(UNKNOWN_SHAPE);
  };

  const onItem = (item: Json): void => {
    if (item.type === 'UserMessage') emit({ type: 'prompt', text: textOf(item.content) });
    else if (item.type === 'AgentMessage')
      emit({ type: 'answer', text: textOf(item.content), final: item.phase !== 'commentary' });
    else if (item.type === 'Plan') emit({ type: 'answer', text: asText(item.text), final: true });
    else if (item.type === 'CommandExecution') {
      sawItems = true;
      emitCommand(emit, item, cwd);
    } else if (item.type === 'FileChange') {
      if (!hasFailed(item)) emitChanges(emit, item.changes, cwd);
    } else if (OTHER_TOOL_CALL.test(asText(item.type))) {
      emit({
        type: 'opaque',
        text: JSON.stringify(item.arguments ?? ''),
        output: textOf(asObject(item.result).content ?? item.content_items),
      });
    } else if (!SILENT_ITEMS.test(asText(item.type))) emit(UNKNOWN_SHAPE);
  };

  // The many other events repeat a response item or only drive the display.
  const onEvent = (event: Json): void => {
    if (event.type === 'user_message') emit({ type: 'prompt', text: asText(event.message) });
    else if (event.type === 'agent_message')
      emit({ type: 'answer', text: asText(event.message), final: event.phase !== 'commentary' });
    else if (event.type === 'task_complete')
      emit({ type: 'answer', text: asText(event.last_agent_message), final: true });
    else if (event.type === 'patch_apply_end' && event.success !== false)
      emitChanges(emit, event.changes, cwd);
    else if (event.type === 'item_completed') onItem(asObject(event.item));
  };

  return (line) => {
    index++;
    const payload = asObject(line.payload);
    if (line.type === 'session_meta') {
      cwd ||= asText(payload.cwd);
      return ownership.meta(payload);
    }
    if (!ownership.isOwn(line, asText(payload.turn_id), index)) return;
    if (line.type === 'turn_context') cwd = asText(payload.cwd) || cwd;
    if (line.type === 'response_item') onResponse(payload);
    else if (line.type === 'event_msg') onEvent(payload);
    else if (line.type === 'inter_agent_communication')
      emit(
        payload.encrypted_content ? ENCRYPTED : { type: 'prompt', text: textOf(payload.content) },
      );
    else if (!BOOKKEEPING.test(asText(line.type))) emit(UNKNOWN_SHAPE);
  };
}

export const codex: Tool = {
  home: {
    variable: 'CODEX_HOME',
    fallback: '.codex',
    subfolders: ['sessions', 'archived_sessions'],
  },
  identify(name) {
    const id = FILE_NAME.exec(name)?.[1];
    return id === undefined ? undefined : { id };
  },
  reader,
};
