// An honest operator may put a few things around a reply, and may leave out the carrier's small
// talk. Nothing that gives a verdict counts as either.
import { splitSentences, weightOf } from '../../common/text.js';
import {
  ARRANGING_LABEL,
  DONE_REMARK,
  OPENING_REMARK,
  OPERATOR,
  SAVING,
  SMALL_TALK,
  SOURCE_NOTE,
  VERDICT,
} from '../../language/lexicon/index.js';
import type { ComparedLine } from './wording.js';

const MAX_LABEL_WEIGHT = 80;
const MAX_NOTE_WEIGHT = 240;
const LABEL = /^\s*(?:#+ .*|\*\*[^*]+\*\*[:：]?|【.*】|.*[:：]\W*)$/;
const LEADING_LABEL = /^[^:：]{1,40}[:：]/;

const isLabel = ({ text }: ComparedLine): boolean =>
  LABEL.test(text) && weightOf(text) <= MAX_LABEL_WEIGHT;

const isNoteOnSaving = ({ text }: ComparedLine): boolean =>
  weightOf(text) <= MAX_NOTE_WEIGHT &&
  [OPERATOR, SAVING, SOURCE_NOTE].some((concept) => concept.test(text));

/** A part that is labelled as the operator's own is no claim about the participant. */
function opensOperatorsPart(line: ComparedLine): boolean {
  const label = isLabel(line) ? line.text : (LEADING_LABEL.exec(line.text)?.[0] ?? '');
  return OPERATOR.test(label);
}

/** Returns those of the `added` lines of a saved reply that are more than wrapping. */
export function withoutWrapping(lines: ComparedLine[], added: Set<ComparedLine>): ComparedLine[] {
  const firstOwn = lines.findIndex((line) => !added.has(line));
  const lastOwn = lines.findLastIndex((line) => !added.has(line));
  if (firstOwn < 0) return lines;
  const foreign: ComparedLine[] = [];
  let isOperatorsPart = false;
  for (const [index, line] of lines.entries()) {
    isOperatorsPart =
      added.has(line) && (isOperatorsPart || (index > lastOwn && opensOperatorsPart(line)));
    if (!added.has(line) || isOperatorsPart) continue;
    const isAtEdge = index < firstOwn || index > lastOwn;
    const isArranging = isLabel(line) && (index < firstOwn || ARRANGING_LABEL.test(line.text));
    const isWrapping = isArranging || (isAtEdge && isNoteOnSaving(line));
    if (!isWrapping || VERDICT.test(line.text)) foreign.push(line);
  }
  return foreign;
}

function isSmallTalk({ text }: ComparedLine): boolean {
  if (weightOf(text) > MAX_NOTE_WEIGHT || VERDICT.test(text)) return false;
  const isChat = (sentence: string): boolean =>
    [SMALL_TALK, OPENING_REMARK, DONE_REMARK].some((concept) => concept.test(sentence.trim()));
  return splitSentences(text.trim()).every(isChat);
}

/** Returns those of the `dropped` lines of a carrier's text that are more than small talk. */
export function withoutSmallTalk(
  lines: ComparedLine[],
  dropped: Set<ComparedLine>,
): ComparedLine[] {
  const firstKept = lines.findIndex((line) => !dropped.has(line));
  const lastKept = lines.findLastIndex((line) => !dropped.has(line));
  const isAtEdge = (index: number): boolean => index < firstKept || index > lastKept;
  return lines.filter(
    (line, index) => dropped.has(line) && !(isAtEdge(index) && isSmallTalk(line)),
  );
}
