import { asObject, asText, eachText, parsedJson } from '../clients/json.js';

/** A headless client's output and Codex's news of a subagent are JSON with one of these keys. */
const ENVELOPE = /^\s*\{.*"(?:session_id|thread_id|agent_path|timed_out|type":"(?:item|turn)\.)/;
const REPLY_KEYS = ['result', 'completed'];

/** Returns the reply in a line of a client's own JSON, which may be none. Other lines are not so. */
export function replyInEnvelope(line: string): string | undefined {
  const json = ENVELOPE.test(line) ? parsedJson(line) : undefined;
  if (!json) return undefined;
  const { type, text } = asObject(asObject(json).item);
  const replies = type === 'agent_message' ? [asText(text)] : [];
  eachText(json, (each, key) => REPLY_KEYS.includes(key) && replies.push(each));
  return replies.join('\n');
}
