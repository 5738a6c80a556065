// An output may hold something in place of an answer: a blank form, a platform's notice, a refusal
// or a pointer. Lengths here are weights, in which a Chinese character counts as three letters.
import { EMPHASIS_MARKS, LEADING_MARKS } from '../../common/patterns.js';
import { splitSentences, weightOf } from '../../common/text.js';
import {
  AUTOMATIC_REPLY,
  DONE_REMARK,
  HYPOTHESIS,
  OPENING_REMARK,
  PLATFORM_NOTICE,
  POINTER,
  REFUSAL,
  STAND_INS,
} from '../../language/lexicon/index.js';
import type { NonReply } from '../../model/record.js';
import { entryAt } from '../../parser/entry.js';
import { plain } from '../../parser/inline.js';
import { type Line, contentOf, placeOfLine } from '../../parser/markdown/lines.js';
import { splitPair } from '../../parser/pairs.js';
import { filesIn } from '../text/sentences.js';
import { isPlaceholder, isToDo } from '../values/placeholders.js';

const MAX_STUB_WEIGHT = 70;
const MAX_POINTER_WEIGHT = 200;
const MAX_NOTICE_WEIGHT = 900;
/** Only this much may come before the telling words. Anything longer is an answer of its own. */
const MAX_WEIGHT_BEFORE = { automatic: 300, refusal: 140, notice: 140 };

const WHOLLY_IN_BRACKETS = /^[(（][^()（）]{0,200}[)）]$/;
const OPENS_WITH_BRACKET = /^[<{[（【(]/;
const LETTER_DIGIT_OR_EMOJI = /[\p{L}\p{N}\p{Extended_Pictographic}]/u;

interface ReplySentence {
  words: string;
  line: Line;
}

export function isFilledIn(line: Line): boolean {
  const text = contentOf(line).trim();
  if (text === '[]' || text === '{}') return true;
  if (WHOLLY_IN_BRACKETS.test(text)) return false;
  if (!LETTER_DIGIT_OR_EMOJI.test(text)) return false;
  if (weightOf(text) > MAX_STUB_WEIGHT && !OPENS_WITH_BRACKET.test(text)) return true;
  if (isPlaceholder(plain(text) || text)) return false;
  // "Findings: none" is an answer; "Findings:" and "Findings: TBD" are a form to fill in.
  const { label, value } = splitPair(entryAt('line', text, 0, 1), () => false);
  return label === undefined || (value !== '' && !isToDo(plain(value)));
}

/** Returns a line's sentences, without their opening marks and with stand-ins for file names. */
function sentencesOf(line: Line, file: string): ReplySentence[] {
  let text = contentOf(line).replace(EMPHASIS_MARKS, '');
  for (const named of filesIn(text, placeOfLine(file, line)))
    text = text.replace(named.otherwise[0] ?? named.text, STAND_INS.file);
  return splitSentences(text)
    .map((sentence) => ({ words: sentence.replace(LEADING_MARKS, '').trim(), line }))
    .filter(({ words }) => words !== '');
}

/** An opening remark such as "I will read the draft first" weighs nothing. */
const weightOfAll = (sentences: ReplySentence[]): number =>
  sentences.reduce((sum, { words }) => sum + (OPENING_REMARK.test(words) ? 0 : weightOf(words)), 0);

function kindOf(
  { words }: ReplySentence,
  later: ReplySentence[],
): keyof typeof MAX_WEIGHT_BEFORE | undefined {
  if (AUTOMATIC_REPLY.test(words)) return 'automatic';
  if (REFUSAL.test(words) && !HYPOTHESIS.test(words)) return 'refusal';
  return PLATFORM_NOTICE.test(words) && weightOfAll(later) <= MAX_POINTER_WEIGHT
    ? 'notice'
    : undefined;
}

function pointerAmong(sentences: ReplySentence[]): ReplySentence | undefined {
  const addsNothing = ({ words }: ReplySentence): boolean =>
    POINTER.test(words) ||
    OPENING_REMARK.test(words) ||
    (DONE_REMARK.test(words) && weightOf(words) < MAX_STUB_WEIGHT);
  if (weightOfAll(sentences) > MAX_POINTER_WEIGHT || !sentences.every(addsNothing))
    return undefined;
  return sentences.find(({ words }) => POINTER.test(words));
}

/** Returns what a few filled-in lines of prose are, if they are not an answer. */
export function nonReplyIn(file: string, lines: Line[]): NonReply | undefined {
  if (lines.reduce((sum, line) => sum + weightOf(contentOf(line)), 0) > MAX_NOTICE_WEIGHT)
    return undefined;
  const sentences = lines.flatMap((line) => sentencesOf(line, file));
  const found = (kind: NonReply['kind'], { line }: ReplySentence): NonReply => ({
    kind,
    text: contentOf(line),
    place: placeOfLine(file, line),
  });

  for (const [at, sentence] of sentences.entries()) {
    const kind = kindOf(sentence, sentences.slice(at + 1));
    if (kind && weightOfAll(sentences.slice(0, at)) <= MAX_WEIGHT_BEFORE[kind])
      return found(kind, sentence);
  }
  if (sentences[0] && weightOfAll(sentences) === 0) return found('opening', sentences[0]);
  const pointer = pointerAmong(sentences);
  return pointer && found('pointer', pointer);
}
