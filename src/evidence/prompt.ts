import type { Concept } from '../language/concept.js';
import { CANONICAL_HEADING, ELISION, LATER_PROMPT_HEADING, PASTE_POINTER } from '../language/lexicon/index.js';
import { placeAt } from '../model/place.js';
import type { Prompt } from '../model/record.js';
import { weightOf } from '../model/text.js';
import { plain } from '../parser/inline.js';
import { type Line, linesOf, placeOfLine } from '../parser/markdown/lines.js';
import { isPlaceholder } from './values/placeholders.js';

const NAMES_FILE = /\.(?:md|cant)\b/i;
const MIN_PASTE_LENGTH = 60;

function canonicalSectionOf(file: string, text: string): ReturnType<Prompt['canonicalSection']> {
  const lines = linesOf(text);
  const headingIs = (concept: Concept) => (line: Line) => line.role === 'heading' && concept.test(line.text.trim());
  const start = lines.findIndex(headingIs(CANONICAL_HEADING));
  const after = lines.slice(start + 1);
  const end = after.findIndex(headingIs(LATER_PROMPT_HEADING));
  const pasted = after
    .slice(0, end < 0 ? undefined : end)
    .filter(({ role }) => role === 'text' || role === 'code' || role === 'indented')
    .map((line) => plain(line.text.slice(line.prefix).trim()))
    .filter((line) => !isPlaceholder(line) && !PASTE_POINTER.test(line) && !NAMES_FILE.test(line));
  const isLongEnough = pasted.length > 1 || weightOf(pasted[0] ?? '') >= MIN_PASTE_LENGTH;
  const filled = isLongEnough && !pasted.some((line) => ELISION.test(line));
  return { place: placeOfLine(file, lines[Math.max(start, 0)]), headed: start >= 0, filled };
}

/** A prompt is a template and gives no fields, so it is laid out only if a rule asks for its canonical section. */
export function readPrompt(file: string, text: string): Prompt {
  const start = placeAt(file, 1, 1, Math.max(0, text.search(/[\r\n]|$/)));
  return { file, start, text, canonicalSection: () => canonicalSectionOf(file, text) };
}
