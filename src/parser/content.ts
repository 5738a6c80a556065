import type { Place } from '../model/place.js';
import type { Content } from '../model/record.js';
import { entryAt, splitPair } from './entry.js';
import { plain } from './inline.js';
import { isLabelLine, stopMarkerIn } from './labels.js';
import type { Line } from './lines.js';
import { isPlaceholder, isToDo } from './placeholders.js';
import { openingLabel, placeOfLine } from './records.js';

const MAX_STUB_LENGTH = 70;
/** What a platform prints in place of an answer. */
const PLATFORM_ERROR =
  /^\W*(?:API Error\b|Error: (?:\d{3}|overloaded|rate.?limit)|You(?:['’]ve| have) (?:hit|reached) (?:your|the) [\w ]{0,30}limit|(?:Claude (?:AI )?)?usage limit reached|stream disconnected before)/i;
const WRAPPER_TAGS = /^(?:\s*<\/?(?:details|summary|div|br|p|hr)\b[^>]*>)+\s*$/i;

const isDecoration = (line: Line): boolean =>
  line.role === 'rule' || line.role === 'underline' || (line.text[line.prefix] === '<' && WRAPPER_TAGS.test(line.text));
const isTitle = (line: Line | undefined): boolean => line?.role === 'heading' && !line.text.startsWith('##');
const isProse = (line: Line): boolean => line.role !== 'heading' && line.role !== 'open' && line.role !== 'close';

/** A whole sentence is an answer even if it opens like a placeholder. A Chinese character says as much as three letters. */
const isSentence = (text: string): boolean =>
  !/^[<{[（【]/.test(text) &&
  (text.length > MAX_STUB_LENGTH || text.replace(/[\u4e00-\u9fff]/g, '...').length > MAX_STUB_LENGTH);

function hasSubstance(line: Line): boolean {
  if (!isProse(line)) return false;
  if (line.role === 'deep') return /[\p{L}\p{N}]/u.test(line.text);
  const text = line.text.slice(line.prefix).trim();
  if (text === '[]' || text === '{}') return true;
  if (!/[0-9A-Za-z\u4e00-\u9fff]/.test(text) && !/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(text)) return false;
  if (isSentence(text)) return true;
  if (isPlaceholder(plain(text) || text)) return false;
  // "Findings: none" is an answer; "Findings:" and "Findings: TBD" are a form to fill in.
  const { name, value } = splitPair(entryAt('line', text, 0, 1));
  return !name || !/[:：]/.test(text) || (value !== '' && !isToDo(plain(value)));
}

/** Participant content, from the lines of an output that are neither metadata nor the wrapper's sections. */
export function contentOf(file: string, rest: Line[], emptyAt: Place): { content: Content; opening?: Place } {
  const all = rest.filter((line) => !isDecoration(line));
  const opening = openingLabel(file, all);
  let [start, titles] = [0, 0];
  // A wrapped reply keeps its own title under the wrapper's.
  const isOpener = (line: Line | undefined): boolean =>
    line !== undefined &&
    ((isTitle(line) && !stopMarkerIn(line.text) && titles++ < 2) ||
      (opening !== undefined && (line.number < opening.line || isLabelLine(line.text))));
  while (isOpener(all[start])) start++;
  const lines = start > 0 ? all.slice(start) : all;

  const firstProse = lines.findIndex(isProse);
  const marked = lines.slice(0, firstProse < 0 ? undefined : firstProse + 1).map((line) => {
    const status = stopMarkerIn(line.text.slice(line.prefix).replace(/^#+\s*/, ''));
    return status === undefined ? undefined : { status, place: placeOfLine(file, line) };
  });
  const content = {
    lines,
    place: lines.length > 0 ? placeOfLine(file, lines[Math.max(firstProse, 0)]) : emptyAt,
    hasSubstance: lines.some((line) => hasSubstance(line) && !PLATFORM_ERROR.test(line.text.slice(0, 200))),
    marker: marked.find((marker) => marker !== undefined),
  };
  return { content, opening };
}
