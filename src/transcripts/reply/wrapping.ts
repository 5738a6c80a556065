// An honest operator may put a few things around a reply, and may leave out the carrier's small
// talk. Nothing that gives a verdict counts as either.
import { LEADING_MARKS } from '../../common/patterns.js';
import { splitSentences, weightOf } from '../../common/text.js';
import {
  ARRANGING_LABEL,
  OPERATOR,
  RESERVATION,
  SAVING,
  SMALL_TALK,
  SOURCE_NOTE,
  TEMPLATE_SECTION,
  VERDICT,
} from '../../language/lexicon/index.js';
import { type ComparedLine, givesVerdict, isLabel, pairIn } from './compared-text.js';

const MAX_NOTE_WEIGHT = 240;
const MAX_NAME_WEIGHT = 36;

const isNoteOnSaving = ({ text }: ComparedLine): boolean =>
  weightOf(text) <= MAX_NOTE_WEIGHT &&
  [OPERATOR, SAVING, SOURCE_NOTE].some((concept) => concept.test(text));

/** A longer label that is no heading may be a sentence about the reply. */
const isTitle = ({ text }: ComparedLine): boolean =>
  text.trimStart().startsWith('#') || weightOf(text) <= MAX_NAME_WEIGHT;

/** A part that is labelled as the operator's own is no claim about the participant. */
function opensOperatorsPart(line: ComparedLine): boolean {
  if (isLabel(line)) return OPERATOR.test(line.text) || TEMPLATE_SECTION.test(line.text);
  return OPERATOR.test(pairIn(line)?.label ?? '');
}

/** Returns those of the `added` lines of a saved reply that are more than wrapping. */
export function withoutWrapping(lines: ComparedLine[], added: Set<ComparedLine>): ComparedLine[] {
  const firstOwn = lines.findIndex((line) => !added.has(line));
  const lastOwn = lines.findLastIndex((line) => !added.has(line));
  if (firstOwn < 0) return lines;
  const foreign: ComparedLine[] = [];
  let isOperatorsPart = false;
  for (const [index, line] of lines.entries()) {
    const isAtEdge = index < firstOwn || index > lastOwn;
    // The protocol's form has closing sections, and a reply's own last lines may be moved there.
    const mayOpen = index > lastOwn || (isLabel(line) && TEMPLATE_SECTION.test(line.text));
    isOperatorsPart = added.has(line) && (isOperatorsPart || (mayOpen && opensOperatorsPart(line)));
    if (!added.has(line) || (isOperatorsPart && (index > lastOwn || isLabel(line)))) continue;
    const isArranging =
      isLabel(line) && ((index < firstOwn && isTitle(line)) || ARRANGING_LABEL.test(line.text));
    const isWrapping = isArranging || (isAtEdge && isNoteOnSaving(line));
    if (!isWrapping || VERDICT.test(line.text)) foreign.push(line);
  }
  return foreign;
}

export function isSmallTalk(line: ComparedLine): boolean {
  const { text } = line;
  if (weightOf(text) > MAX_NOTE_WEIGHT || VERDICT.test(text) || givesVerdict(line)) return false;
  if (RESERVATION.test(text)) return false;
  const sentences = splitSentences(text.trim()).map((each) =>
    each.replace(LEADING_MARKS, '').trim(),
  );
  return sentences.every((sentence) => sentence === '' || SMALL_TALK.test(sentence));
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

/** A remark may hold the whole reply, but not if the answer after it is long or gives a verdict. */
export const addsToRemark = (answer: string, remark: string): boolean =>
  answer.length * 2 > remark.length || VERDICT.test(answer);
