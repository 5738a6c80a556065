import { placeAt } from '../model/place.js';
import type { Prompt } from '../model/record.js';
import { squash } from '../model/text.js';
import { plain } from './inline.js';
import { type Line, linesOf } from './lines.js';
import { isPlaceholder } from './placeholders.js';
import { placeOfLine } from './records.js';

const CANONICAL_HEADING = /canonical(?:agent)?(?:prompt|spec|artifact)|角色(?:文件|定义|提示)/;
const LATER_HEADING =
  /^\d*(?:runtimewrapper|carriermetadatatoreturn|currenttask|projectcontext|inputfiles|contextpack|outputrequirements|returninstructions|task$)/;
const POINTER =
  /\.(?:md|cant)\b|^(?:paste|see|refer|attached|omitted|same as|as in|as above)\b|\bpaste(?:d)? .*here|^(?:详?见|参见|同上|略|此处粘贴)/i;
const MIN_PASTE_LENGTH = 60;

function canonicalSectionOf(file: string, text: string): ReturnType<Prompt['canonicalSection']> {
  const lines = linesOf(text);
  const headingIs = (pattern: RegExp) => (line: Line) => line.role === 'heading' && pattern.test(squash(line.text));
  const start = lines.findIndex(headingIs(CANONICAL_HEADING));
  const after = lines.slice(start + 1);
  const end = after.findIndex(headingIs(LATER_HEADING));
  const pasted = after
    .slice(0, end < 0 ? undefined : end)
    .filter(({ role }) => role === 'text' || role === 'code' || role === 'indented')
    .map((line) => plain(line.text.slice(line.prefix).trim()))
    .filter((line) => !isPlaceholder(line) && !POINTER.test(line));
  const filled = pasted.length > 1 || (pasted[0]?.length ?? 0) >= MIN_PASTE_LENGTH;
  return { place: placeOfLine(file, lines[Math.max(start, 0)]), headed: start >= 0, filled };
}

/** A prompt is a template and gives no fields, so it is laid out only if a rule asks for its canonical section. */
export function parsePrompt(file: string, text: string): Prompt {
  const start = placeAt(file, 1, 1, Math.max(0, text.search(/[\r\n]|$/)));
  return { file, start, text, canonicalSection: () => canonicalSectionOf(file, text) };
}
