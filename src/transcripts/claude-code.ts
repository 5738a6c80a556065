import { resolve } from '../common/paths.js';
import { UUID, isUuid } from '../queries/carrier-ids.js';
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

const FILE_NAME = new RegExp(`^(?:agent-([\\w-]+)|(${UUID}))\\.jsonl(?:\\.zst)?$`, 'i');
const SUBAGENT_FOLDER = new RegExp(`/(${UUID})/subagents(?:/|$)`, 'i');
const BOOKKEEPING = new RegExp(
  '^(?:system|summary|progress|permission-mode|mode|file-history-\\w+|queue-operation|' +
    'last-prompt|(?:custom|ai)-title|agent-\\w+|tag|pr-link|worktree-state|' +
    'attribution-snapshot|content-replacement)$',
);
const SILENT_BLOCKS =
  /^(?:thinking|redacted_thinking|image|document|server_tool_use|\w+_tool_result)$/;
const NOT_READING = /^(?:Glob|LS|Grep|TodoWrite|Task\w+|ToolSearch|WebSearch|WebFetch)$/;

function writtenTextOf(input: Json): string {
  const edits = [input, ...asList(input.edits)].map((edit) => asObject(edit).new_string);
  return [input.content, ...edits].map(asText).join('\n');
}

function emitToolUse(emit: Emit, use: Json, result: Json, cwd: string): void {
  const name = asText(use.name);
  const input = asObject(use.input);
  const path = resolve(cwd, asText(input.file_path));
  const ok = result.is_error !== true;
  const output = textOf(result.content);
  switch (name) {
    case 'Read':
      emit({ type: 'read', path, ok, output });
      break;
    case 'Bash':
    case 'PowerShell':
      emit({ type: 'command', command: asText(input.command), cwd, ok, output });
      break;
    case 'Agent':
    case 'Task':
      emit({ type: 'spawn' });
      break;
    case 'Write':
    case 'Edit':
    case 'MultiEdit':
      if (ok) emit({ type: 'write', path, text: writtenTextOf(input), creates: name === 'Write' });
      break;
    default:
      if (!NOT_READING.test(name)) emit({ type: 'opaque', text: JSON.stringify(input), output });
  }
}

/** A file that a prompt names with @ arrives as an attachment. */
function emitAttachment(emit: Emit, attachment: unknown): void {
  const file = asObject(asObject(asObject(attachment).content).file);
  if (file.filePath)
    emit({ type: 'read', path: asText(file.filePath), ok: true, output: asText(file.content) });
}

function reader({ id, emit }: ReaderContext): (line: Json) => void {
  const isSubagent = !isUuid(id);
  const pending = new Map<unknown, Json>();
  let lastMessage: unknown;

  const onBlock = (block: Json, line: Json, message: unknown): void => {
    if (block.type === 'text') {
      const text = asText(block.text);
      // `stop_reason` is often null, so any text counts as final until a tool call follows it.
      if (line.type === 'assistant')
        emit({ type: 'answer', text, final: true, continues: message === lastMessage });
      else if (!line.isCompactSummary) emit({ type: 'prompt', text });
      lastMessage = message;
    } else if (block.type === 'tool_use') {
      pending.set(block.id, block);
      emit({ type: 'answer', text: '', final: false });
    } else if (block.type === 'tool_result') {
      const use = pending.get(block.tool_use_id);
      if (use) emitToolUse(emit, use, block, asText(line.cwd));
      else emit(MISSING_CALL);
      pending.delete(block.tool_use_id);
    } else if (!SILENT_BLOCKS.test(asText(block.type))) emit(UNKNOWN_SHAPE);
  };

  const onMessage = (line: Json): void => {
    if (!isSubagent && line.isSidechain === true)
      return emit({ type: 'gap', reason: "mixes a subagent's lines with its own" });

    // A fork or a resumed session starts with copies of another's lines.
    const owner = asText(isSubagent ? line.agentId : line.sessionId).toLowerCase();
    if (owner) emit({ type: 'identity', id: owner, isSubagent });
    const isAnothers = owner ? owner !== id : isSubagent && line.isSidechain === false;
    if (isAnothers || line.forkedFrom) return;

    const { content, id: message = line } = asObject(line.message);
    if (typeof content === 'string') return onBlock({ type: 'text', text: content }, line, message);
    if (!Array.isArray(content)) return emit(UNKNOWN_SHAPE);
    for (const block of content) onBlock(asObject(block), line, message);
  };

  return (line) => {
    if (line.type === 'attachment') emitAttachment(emit, line.attachment);
    else if (line.type === 'user' || line.type === 'assistant') onMessage(line);
    else if (!BOOKKEEPING.test(asText(line.type))) emit(UNKNOWN_SHAPE);
  };
}

export const claudeCode: Tool = {
  home: { variable: 'CLAUDE_CONFIG_DIR', fallback: '.claude', subfolders: ['projects'] },
  identify(name, folder) {
    const [, subagentId, sessionId] = FILE_NAME.exec(name) ?? [];
    if (subagentId) return { id: subagentId, session: SUBAGENT_FOLDER.exec(folder)?.[1] };
    return sessionId ? { id: sessionId } : undefined;
  },
  reader,
};
