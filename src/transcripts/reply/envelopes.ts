// A headless client prints JSON with the reply inside, and so does Codex's news of a subagent.
import { splitLines } from '../../common/text.js';
import { isUuid } from '../../queries/carrier-ids.js';
import { asObject, asText, eachText, parsedJson } from '../clients/json.js';

const ENVELOPE =
  /^\s*\{.*"(?:(?:agent_path|timed_out)":|type": ?"(?:result"|(?:item|turn|thread)\.|error"))/;
const FAILED_TURN = /^\s*\{"type": ?"turn\.failed"/;
const REPLY_KEYS = ['result', 'completed'];

/** Returns the replies in a line of a client's own JSON, or nothing for any other line. */
export function repliesInEnvelope(line: string): string[] | undefined {
  const json = ENVELOPE.test(line) ? parsedJson(line) : undefined;
  if (!json) return undefined;
  const { item, is_error: hasFailed } = asObject(json);
  if (item) return asObject(item).type === 'agent_message' ? [asText(asObject(item).text)] : [];
  const replies: string[] = [];
  eachText(json, (text, key) => REPLY_KEYS.includes(key) && replies.push(text));
  return hasFailed === true ? [] : replies;
}

/** Returns the last reply in a client's own JSON, which is empty if the client failed. */
export function replyInEnvelopes(text: string): { text: string; id?: string } | undefined {
  const lines = splitLines(text).filter((line) => line.trim() !== '');
  const replies = lines.map(repliesInEnvelope).filter((each) => each !== undefined);
  if (replies.length === 0 || replies.length < lines.length) return undefined;
  if (lines.some((line) => FAILED_TURN.test(line))) return { text: '' };
  const ids = lines
    .map((line) => asObject(parsedJson(line)))
    .map((json) => asText(json.session_id ?? json.thread_id));
  return { text: replies.flat().at(-1) ?? '', id: ids.find(isUuid) };
}
