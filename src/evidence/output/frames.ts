// A client puts lines of its own around a subagent's reply, and an operator may save them too.
import { anyOf } from '../../common/patterns.js';
import { splitLines } from '../../common/text.js';

const MAY_HAVE_FRAME =
  /\[Subagent hand|<(?:task-not|subagent_not|usage>|proposed_plan)|^Message Type:/m;
/** Claude Code indents the reply under this line. */
const HAND_BACK = /^\[Subagent hand-back\]/;
const INDENT = /^ {1,2}/;
const BLOCK_TAGS = 'task-notification|subagent_notification|proposed_plan|usage';
const LINE_TAGS = 'tool-use-id|output-file|summary|note|usage';
const FRAME_LINE = anyOf(
  [
    HAND_BACK,
    /^(?:<usage>)?(?:(?:total|subagent)_tokens|tool_uses|duration_ms): \d+(?:<\/usage>)?\s*$/,
    /^(?:Message Type: [A-Z_]+|Task name: \/root\S*|Payload:|<status>completed<\/status>)\s*$/,
    new RegExp(String.raw`^</?(?:${BLOCK_TAGS})>\s*$|^<(${LINE_TAGS})>.*</\1>\s*$`),
  ],
  '',
);
const RESULT_TAGS = /^<result>|<\/result>\s*$/g;
const CARRIER_LINE =
  /^(?:agentId: [\w-]+(?: \(.*\))?|Sender: \/root\S*|<task-id>[\w-]+<\/task-id>)\s*$/;

/** A frame's line that names the carrier is evidence, but it is no part of the reply. */
export const isCarrierLine = (line: string): boolean => CARRIER_LINE.test(line);

/** Blanks a frame's other lines, so that every line keeps its number. */
export function withoutFrame(text: string): string {
  if (!MAY_HAVE_FRAME.test(text)) return text;
  const lines: string[] = [];
  let isIndented = false;
  for (const line of splitLines(text)) {
    isIndented = HAND_BACK.test(line) || (isIndented && (line === '' || INDENT.test(line)));
    if (FRAME_LINE.test(line)) lines.push('');
    else lines.push(line.replace(isIndented ? INDENT : RESULT_TAGS, ''));
  }
  return lines.join('\n');
}
