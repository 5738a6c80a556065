// A run may keep its reply twice: saved as the output, and raw in an export, a log or a tool's result.
import { splitSentences, weightOf } from '../../common/text.js';
import { OPERATOR, SAVING, SPEAKER } from '../../language/lexicon/index.js';
import type { ReplyLine } from '../../model/record.js';
import { withoutLayout } from '../output/echo.js';
import type { ReadOutput } from '../output/output.js';

/** A shorter sentence may be a label or a greeting that one copy has and the other does not. */
const MIN_SENTENCE_WEIGHT = 20;
/** With less of the reply than this, a file quotes it and is no copy of it. */
const MIN_COPIED_SHARE = 0.4;
/** After a copy that stops early comes a log's next line or a mark of the cut, where an altered one goes on in prose. */
const GOES_ON_IN_PROSE = /^[^[\]{}"…:=<>]{8}/;
/** What stands between two messages of a log or an export, and seldom in prose. */
const LOG_MARKS = /[[\]{}<>=]|\d\d:\d\d/;
const ENDS_SENTENCE = /[.!?。！？]$/;

interface ReplySentence {
  text: string;
  line: ReplyLine;
}

const comparable = (text: string): string => withoutLayout(text).replace(/["'“”‘’]/g, '');

function sentencesOf(body: readonly ReplyLine[]): ReplySentence[] {
  return body
    .filter(({ text }) => !OPERATOR.test(text) && !SAVING.test(text))
    .flatMap((line) => splitSentences(line.text).map((text) => ({ text: comparable(text), line })))
    .filter(({ text }) => weightOf(text) >= MIN_SENTENCE_WEIGHT);
}

/** The line before which the raw copy has a passage that the reply has lost. */
function lineAfterCut(
  sentences: ReplySentence[],
  raw: string,
  saved: string,
): ReplyLine | undefined {
  let end = -1;
  for (const { text, line } of sentences) {
    const start = raw.indexOf(text, end);
    if (start < 0) continue;
    const between = end < 0 ? '' : raw.slice(end, start);
    end = start + text.length;
    if (LOG_MARKS.test(between) || SPEAKER.test(between)) continue;
    const isLost = (part: string): boolean =>
      ENDS_SENTENCE.test(part) && weightOf(part) >= MIN_SENTENCE_WEIGHT && !saved.includes(part);
    if (between.split(/(?<=[.!?。！？])/).some(isLost)) return line;
  }
  return undefined;
}

/** A verdict may be too short to compare as a sentence, so it is compared by what follows its heading. */
function changedVerdict(lines: readonly ReplyLine[], raw: string): ReplyLine | undefined {
  const [before, heading, verdict] = lines.slice(-3);
  if (!before || heading?.role !== 'heading' || !verdict) return undefined;
  const lead = comparable(before.text) + comparable(heading.text);
  const at = raw.lastIndexOf(lead);
  const rest = raw.slice(at + lead.length);
  const goesOn = at >= 0 && /^\p{L}/u.test(rest);
  return goesOn && !rest.startsWith(comparable(verdict.text).slice(0, 2)) ? verdict : undefined;
}

/** The first line of a reply that says something else than a raw copy of it does. */
export function lineAlteredFrom(
  { body, reply }: ReadOutput,
  rawText: string,
): ReplyLine | undefined {
  const length = body.reduce((sum, { text }) => sum + text.length, 0);
  if (rawText.length < MIN_COPIED_SHARE * length) return undefined;
  const raw = comparable(rawText.replace(/(?:\\r)?\\n/g, '\n'));
  const sentences = sentencesOf(body);
  const isCopied = sentences.map(({ text }) => raw.includes(text));
  if (isCopied.filter(Boolean).length < Math.max(2, MIN_COPIED_SHARE * sentences.length))
    return undefined;

  // What stands before the copy begins may be the operator's introduction.
  const heading = reply.lines.find(
    ({ role, text }) => role === 'heading' && rawText.includes(text),
  );
  const start = sentences.findIndex(
    ({ line }, at) => isCopied[at] || line.number > (heading?.number ?? Infinity),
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
