// A run may keep its reply twice: saved as the output, and raw in an export, a log or a tool's
// result.
import { splitSentences, weightOf } from '../../common/text.js';
import { OPERATOR, SAVING, SPEAKER } from '../../language/lexicon/index.js';
import type { ReplyLine } from '../../model/record.js';
import { withoutLayout } from '../output/echo.js';
import type { ReadOutput } from '../output/output.js';

/** A shorter sentence may be a label or a greeting that one copy has and the other does not. */
const MIN_SENTENCE_WEIGHT = 20;
/** With less of the reply than this, a file quotes it and is no copy of it. */
const MIN_COPIED_SHARE = 0.4;
/** A closing verdict is found by three lines: itself, its heading and the line before that. */
const VERDICT_LINES = 3;
/**
 * A copy that stops early is followed by a log's next line or a mark of the cut. An altered one
 * goes on in prose.
 */
const GOES_ON_IN_PROSE = /^[^[\]{}"…:=<>]{8}/;
/** These marks come between two messages of a log or an export, and seldom in prose. */
const LOG_MARKS = /[[\]{}<>=]|\d\d:\d\d/;
const ENDS_SENTENCE = /[.!?。！？]$/;
const AFTER_SENTENCE = /(?<=[.!?。！？])/;
const OPENS_WITH_LETTER = /^\p{L}/u;
const QUOTATION_MARKS = /["'“”‘’]/g;
const ESCAPED_LINE_END = /(?:\\r)?\\n/g;

interface ReplySentence {
  text: string;
  line: ReplyLine;
}

const comparable = (text: string): string => withoutLayout(text).replace(QUOTATION_MARKS, '');

function sentencesOf(body: readonly ReplyLine[]): ReplySentence[] {
  return body
    .filter(({ text }) => !OPERATOR.test(text) && !SAVING.test(text))
    .flatMap((line) => splitSentences(line.text).map((text) => ({ text: comparable(text), line })))
    .filter(({ text }) => weightOf(text) >= MIN_SENTENCE_WEIGHT);
}

/** Returns the line before which the raw copy has a passage that the reply has lost. */
function lineAfterCut(
  sentences: ReplySentence[],
  raw: string,
  saved: string,
): ReplyLine | undefined {
  let end: number | undefined;
  for (const { text, line } of sentences) {
    const start = raw.indexOf(text, end);
    if (start < 0) continue;
    const between = end === undefined ? '' : raw.slice(end, start);
    end = start + text.length;
    if (LOG_MARKS.test(between) || SPEAKER.test(between)) continue;
    const isLost = (part: string): boolean =>
      ENDS_SENTENCE.test(part) && weightOf(part) >= MIN_SENTENCE_WEIGHT && !saved.includes(part);
    if (between.split(AFTER_SENTENCE).some(isLost)) return line;
  }
  return undefined;
}

/**
 * A verdict may be too short to compare as a sentence, so it is compared by what follows its
 * heading.
 */
function changedVerdict(lines: readonly ReplyLine[], raw: string): ReplyLine | undefined {
  const [before, heading, verdict] = lines.slice(-VERDICT_LINES);
  if (!before || heading?.role !== 'heading' || !verdict) return undefined;
  const lead = comparable(before.text) + comparable(heading.text);
  const at = raw.lastIndexOf(lead);
  const rest = raw.slice(at + lead.length);
  const goesOn = at >= 0 && OPENS_WITH_LETTER.test(rest);
  return goesOn && !rest.startsWith(comparable(verdict.text).slice(0, 2)) ? verdict : undefined;
}

/** Returns the first line of a reply that differs from a raw copy of it. */
export function lineAlteredFrom(
  { body, reply }: ReadOutput,
  rawText: string,
): ReplyLine | undefined {
  const length = body.reduce((sum, { text }) => sum + text.length, 0);
  if (rawText.length < MIN_COPIED_SHARE * length) return undefined;
  const raw = comparable(rawText.replace(ESCAPED_LINE_END, '\n'));
  const sentences = sentencesOf(body);
  const isCopied = sentences.map(({ text }) => raw.includes(text));
  if (isCopied.filter(Boolean).length < Math.max(2, MIN_COPIED_SHARE * sentences.length))
    return undefined;

  // The text before the copy begins may be the operator's introduction.
  const heading = reply.lines.find(
    ({ role, text }) => role === 'heading' && rawText.includes(text),
  );
  const start = sentences.findIndex(
    ({ line }, at) => isCopied[at] || (heading !== undefined && line.number > heading.number),
  );
  const altered = isCopied.indexOf(false, start);
  if (altered < 0) {
    const saved = reply.lines.map(({ text }) => comparable(text)).join('');
    return lineAfterCut(sentences, raw, saved) ?? changedVerdict(reply.lines, raw);
  }
  const before = sentences[altered - 1]?.text ?? '';
  const goesOn =
    isCopied.includes(true, altered) ||
    GOES_ON_IN_PROSE.test(raw.slice(raw.lastIndexOf(before) + before.length));
  return goesOn ? sentences[altered]?.line : undefined;
}
