// The Responses API, as Codex uses it.
import { type Api, type Item, type Step, newId } from './api.js';
import { encrypt } from './encryption.js';

const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };

const isFromModel = ({ role, type }: Item) => role === 'assistant' || !!type?.endsWith('_call');

function itemOf(step: Step) {
  if (typeof step === 'string') {
    const content = [{ type: 'output_text', text: step }];
    return { type: 'message', id: newId('msg'), role: 'assistant', phase: 'final_answer', content };
  }
  const call = { call_id: newId('call'), name: step.tool, namespace: step.namespace };
  if (typeof step.input === 'string')
    return { type: 'custom_tool_call', id: newId('ctc'), ...call, input: step.input };
  return {
    type: 'function_call',
    id: newId('fc'),
    ...call,
    arguments: JSON.stringify(step.input),
    encrypted_function_args: step.inPlainText ? [] : undefined,
  };
}

export const openaiResponses: Api = {
  threadId: (headers) => String(headers['thread-id']),

  newItems: ({ input = [] }) => input.slice(input.findLastIndex(isFromModel) + 1),

  events(step) {
    const id = newId('resp');
    // Real models reason first, so every real transcript has encrypted parts.
    const reasoning = {
      type: 'reasoning',
      id: newId('rs'),
      summary: [],
      encrypted_content: encrypt('Thinking.'),
    };
    return [
      { type: 'response.created', response: { id } },
      { type: 'response.output_item.done', item: reasoning },
      { type: 'response.output_item.done', item: itemOf(step) },
      { type: 'response.completed', response: { id, usage } },
    ];
  },
};
