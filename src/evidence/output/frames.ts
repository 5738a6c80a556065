// A client puts lines of its own around a subagent's reply, and an operator may save them too.
import { anyOf } from '../../common/patterns.js';

const NOTICE_TAGS =
  'task-notification|subagent_notification|system-reminder|proposed_plan|result|usage';
const FIELD_TAGS = 'task-id|tool-use-id|output-file|status|summary|note|usage|worktree';
const FRAME_LINE = anyOf(
  [
    /^\[(?:Subagent hand-back|SYSTEM NOTIFICATION)[^\]]*\]/,
    /^agentId: [\w-]+(?: \(.*\))?\s*$/,
    /^(?:<usage>)?(?:(?:total|subagent)_tokens|tool_uses|duration_ms): \d+(?:<\/usage>)?\s*$/,
    /^(?:Message Type: [A-Z_]+|(?:Task name|Sender): \/root\S*|Payload:)\s*$/,
    new RegExp(String.raw`^</?(?:${NOTICE_TAGS})>\s*$|^<(${FIELD_TAGS})>.*</\1>\s*$`),
  ],
  '',
);
const RESULT_TAGS = /<\/?result>/g;

export const isFrameLine = (line: string): boolean => FRAME_LINE.test(line);

/** These tags share a line with the start and the end of a reply. */
export const withoutFrameTags = (text: string): string => text.replace(RESULT_TAGS, '');
