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

const BOOKKEEPING =
  /^(?:system|summary|progress|permission-mode|mode|file-history-\w+|queue-operation|last-prompt|(?:custom|ai)-title|agent-\w+|tag|pr-link|worktree-state|attribution-snapshot|content-replacement)$/;
const SILENT_BLOCKS =
  /^(?:thinking|redacted_thinking|image|document|server_tool_use|\w+_tool_result)$/;
const NOT_READING = /^(?:Glob|LS|Grep|TodoWrite|Task\w+|ToolSearch|WebSearch|WebFetch)$/;

function emitToolUse(emit: Emit, { name, input: rawInput }: Json, result: Json, cwd: string): void {
  const input = asObject(rawInput);
  const path = resolve(cwd, asText(input.file_path));
  const [ok, output] = [result.is_error !== true, textOf(result.content)];
  if (name === 'Read') emit({ type: 'read', path, ok, output });
  else if (name === 'Bash' || name === 'PowerShell')
    emit({ type: 'command', command: asText(input.command), cwd, ok, output });
  else if (name === 'Agent' || name === 'Task') emit({ type: 'spawn' });
  else if (name === 'Write' || name === 'Edit' || name === 'MultiEdit') {
    const text = [
      input.content,
      ...[input, ...asList(input.edits)].map((edit) => asObject(edit).new_string),
    ]
      .map(asText)
      .join('\n');
    if (ok) emit({ type: 'write', path, text, creates: name === 'Write' });
  } else if (!NOT_READING.test(asText(name)))
    emit({ type: 'opaque', text: JSON.stringify(input), output });
}

function reader({ id, emit }: ReaderContext): (line: Json) => void {
  const isSubagent = !isUuid(id);
  const pending = new Map<unknown, Json>();
  let lastMessage: unknown;

  return (line) => {
    const { type } = line;
    if (type === 'attachment') {
      // A file named with @ in a prompt arrives this way.
      const file = asObject(asObject(asObject(line.attachment).content).file);
      if (file.filePath)
        emit({ type: 'read', path: asText(file.filePath), ok: true, output: asText(file.content) });
      return;
    }
    if (type !== 'user' && type !== 'assistant')
      return BOOKKEEPING.test(asText(type)) ? undefined : emit(UNKNOWN_SHAPE);
    if (!isSubagent && line.isSidechain === true)
      return emit({ type: 'gap', reason: "mixes a subagent's lines with its own" });

    // A fork or a resumed session starts with copies of another's lines.
    const owner = asText(isSubagent ? line.agentId : line.sessionId).toLowerCase();
    if (owner) emit({ type: 'identity', id: owner, isSubagent });
    if (
      (owner && owner !== id) ||
      line.forkedFrom ||
      (isSubagent && !owner && line.isSidechain === false)
    )
      return;

    const { content, id: message = line } = asObject(line.message);
    if (typeof content !== 'string' && !Array.isArray(content)) return emit(UNKNOWN_SHAPE);
    for (const block of typeof content === 'string'
      ? [{ type: 'text', text: content }]
      : content.map(asObject)) {
      if (block.type === 'text') {
        const text = asText(block.text);
        // `stop_reason` is often null, so any text may be the last; a later tool call shows that it was not.
        if (type === 'assistant')
          emit({ type: 'answer', text, final: true, continues: message === lastMessage });
        else if (!line.isCompactSummary) emit({ type: 'prompt', text });
        lastMessage = message;
      } else if (block.type === 'tool_use') {
        pending.set((block as Json).id, block);
        emit({ type: 'answer', text: '', final: false });
      } else if (block.type === 'tool_result') {
        const callId = (block as Json).tool_use_id;
        const use = pending.get(callId);
        if (use) emitToolUse(emit, use, block, asText(line.cwd));
        else emit(MISSING_CALL);
        pending.delete(callId);
      } else if (!SILENT_BLOCKS.test(asText(block.type))) emit(UNKNOWN_SHAPE);
    }
  };
}

const FILE_NAME = new RegExp(`^(?:agent-([\\w-]+)|(${UUID}))\\.jsonl(?:\\.zst)?$`, 'i');
const SUBAGENT_FOLDER = new RegExp(`/(${UUID})/subagents(?:/|$)`, 'i');

export const claudeCode: Tool = {
  home: { variable: 'CLAUDE_CONFIG_DIR', fallback: '.claude', subfolders: ['projects'] },
  identify(name, folder) {
    const match = FILE_NAME.exec(name);
    return match
      ? { id: match[1] ?? match[2]!, session: match[1] && SUBAGENT_FOLDER.exec(folder)?.[1] }
      : undefined;
  },
  reader,
};
