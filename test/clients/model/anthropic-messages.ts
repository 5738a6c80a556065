// The Messages API, as Claude Code uses it.
import { type Api, type Step, newId } from './api.js';

const usage = { input_tokens: 1, output_tokens: 1 };

/** A block is streamed as an empty start and then its content. */
function blockOf(step: Step) {
  if (typeof step === 'string')
    return { start: { type: 'text', text: '' }, delta: { type: 'text_delta', text: step } };
  return {
    start: { type: 'tool_use', id: newId('toolu'), name: step.tool, input: {} },
    delta: { type: 'input_json_delta', partial_json: JSON.stringify(step.input) },
  };
}

export const anthropicMessages: Api = {
  // A subagent sends its parent's session id as well as its own id.
  threadId: (headers) =>
    String(headers['x-claude-code-agent-id'] ?? headers['x-claude-code-session-id']),

  newItems: ({ messages = [] }) =>
    messages.slice(messages.findLastIndex(({ role }) => role === 'assistant') + 1),

  events(step, { model }) {
    const message = { id: newId('msg'), type: 'message', role: 'assistant', model, usage };
    // Real models think first, which gives the transcript lines that are not the answer.
    const thinking = {
      start: { type: 'thinking', thinking: '', signature: '' },
      delta: { type: 'signature_delta', signature: newId('signature') },
    };
    const blockEvents = [thinking, blockOf(step)].flatMap(({ start, delta }, index) => [
      { type: 'content_block_start', index, content_block: start },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ]);
    const stopReason = typeof step === 'string' ? 'end_turn' : 'tool_use';
    return [
      { type: 'message_start', message: { ...message, content: [], stop_reason: null } },
      ...blockEvents,
      { type: 'message_delta', delta: { stop_reason: stopReason }, usage },
      { type: 'message_stop' },
    ];
  },
};
