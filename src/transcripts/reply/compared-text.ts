// A saved reply and the carrier's own text are both read as outputs, and compared line by line.
import { anyOf } from '../../common/patterns.js';
import { splitLines, weightOf } from '../../common/text.js';
import { isCarrierLine, withoutFrame } from '../../evidence/output/frames.js';
import type { ReadOutput } from '../../evidence/output/output.js';
import { TEMPLATE_SECTION, VERDICT, VERDICT_LABEL } from '../../language/lexicon/index.js';
import type { ReplyLine } from '../../model/record.js';
import { NEXT_TURN } from '../../model/vocabulary.js';
import { linesOf } from '../../parser/markdown/lines.js';
import { unescaped } from '../escapes.js';
import { repliesInEnvelope } from './envelopes.js';

const LIST_MARKERS = /^(?:[\s>+*•#]|-(?!\d))*(?:\d{1,3}[.)、](?!\d))?/gm;
/** These say something: a decimal point, a sign or bound, a grade's mark, and a struck-out word. */
const MEANINGFUL = anyOf(
  [
    /(?<=\d)\.(?=\d)/,
    /(?<![\p{L}\d=-])[->](?=\d)/u,
    /(?<=\b[A-F])[+-](?![\p{L}\d-])/u,
    /(?<!~)~~(?!~)/,
  ],
  'u',
);
/** Symbols such as `<` and ✅ are not among these. */
const LAYOUT = new RegExp(
  `(?<kept>${MEANINGFUL.source})|[\\p{P}\\p{Z}\\p{C}\\uFE0F\`|>+~^$]`,
  'gu',
);
const FENCE = /^[\s>]*(?:`{3,}|~{3,})\s*[\w+-]*\s*$/;
const FIELD_OR_PATH = /^\W*[\w\\]+_[\w\\]+\W*[:：|]|[/\\][^\s/\\]+\.\w+/;
const LABEL = /^\s*(?:#+ .*|\*\*[^*]+\*\*[:：]?|【.*】|.*[:：]\W*)$/;
const PAIR = /^((?:[^:：|]*\|)?[^:：|]+)[:：|](.+)/;
const MAX_LABEL_WEIGHT = 80;
const MIN_PROSE_WEIGHT = 40;

export interface ComparedLine extends ReplyLine {
  /** This is the line as `comparable` leaves it. */
  key: string;
}

export interface ComparedText {
  /** These are the lines of the reply itself. */
  lines: ComparedLine[];
  /** These are its metadata and wrapping. Two copies of one reply may be divided differently. */
  others: ComparedLine[];
}

/** Removes what a chat window, a shell or an editor may change, such as spacing and markers. */
export function comparable(text: string): string {
  const plain = unescaped(text).normalize('NFKC');
  return plain.replace(LIST_MARKERS, '').replace(LAYOUT, '$<kept>').toLowerCase();
}

export const joined = (lines: readonly ComparedLine[]): string =>
  lines.map(({ key }) => key).join('');

export const isLabel = ({ text }: ReplyLine): boolean =>
  weightOf(text) <= MAX_LABEL_WEIGHT && LABEL.test(text);

/** Returns the label and the value of a line such as `Verdict: reject`. */
export function pairIn({ text }: { text: string }): { label: string; value: string } | undefined {
  const [, label, value = ''] = PAIR.exec(text) ?? [];
  return label === undefined || weightOf(label) > MAX_LABEL_WEIGHT ? undefined : { label, value };
}

export const givesVerdict = (line: { text: string }): boolean =>
  VERDICT_LABEL.test(pairIn(line)?.label ?? '');

/** What stands among the metadata may be left out, unless it is a verdict or whole sentences. */
export const mustBeKept = (line: ComparedLine): boolean =>
  givesVerdict(line) ||
  (line.role === 'text' &&
    weightOf(line.text) >= MIN_PROSE_WEIGHT &&
    !FIELD_OR_PATH.test(line.text));

function compared(lines: readonly ReplyLine[]): ComparedLine[] {
  return lines
    .filter(({ text }) => !FENCE.test(text) && !isCarrierLine(text))
    .flatMap((line) => {
      const inner = repliesInEnvelope(line.text);
      return inner === undefined
        ? line
        : inner.flatMap(splitLines).map((text) => ({ ...line, text }));
    })
    .map(({ text, number, role }) => ({ text, number, role, key: comparable(text) }))
    .filter(({ key }) => key !== '');
}

export const comparedTextOfLines = (lines: readonly ReplyLine[]): ComparedText => ({
  lines: compared(lines),
  others: [],
});

/**
 * A section on confidence and limits, and a title that gives a verdict, are compared as part of the
 * reply. Other rules leave them out, since an operator may have written them.
 */
export function comparedTextOf({ text, reply }: ReadOutput): ComparedText {
  const inReply = new Set(reply.lines.map(({ number }) => number));
  const divided: ComparedText = { lines: [], others: [] };
  let isInLimits = false;
  for (const line of compared(linesOf(withoutFrame(text)))) {
    if (isLabel(line)) isInLimits = TEMPLATE_SECTION.test(line.text);
    const isVerdictTitle = line.text.trimStart().startsWith('# ') && VERDICT.test(line.text);
    const isOwn =
      inReply.has(line.number) || isVerdictTitle || (isInLimits && !FIELD_OR_PATH.test(line.text));
    (isOwn ? divided.lines : divided.others).push(line);
  }
  return divided;
}

/** Divides an output where `record --append` added a turn. */
export function turnsIn({ lines, others }: ComparedText): ComparedText[] {
  const isDivider = ({ text }: ComparedLine): boolean => text === NEXT_TURN;
  const starts = [...lines, ...others].filter(isDivider).map(({ number }) => number);
  const turnOf = ({ number }: ComparedLine): number =>
    starts.filter((start) => start < number).length;
  const turns = Array.from({ length: starts.length + 1 }, (): ComparedText => ({
    lines: [],
    others: [],
  }));
  for (const line of lines) if (!isDivider(line)) turns[turnOf(line)]?.lines.push(line);
  for (const line of others) turns[turnOf(line)]?.others.push(line);
  return turns.filter((turn) => turn.lines.length > 0);
}
