// A saved reply and the carrier's own text are both read as outputs, and compared line by line.
import { anyOf } from '../../common/patterns.js';
import { splitLines, weightOf } from '../../common/text.js';
import { isCarrierLine, withoutFrame } from '../../evidence/output/frames.js';
import type { ReadOutput } from '../../evidence/output/output.js';
import { VERDICT } from '../../language/lexicon/index.js';
import type { ReplyLine } from '../../model/record.js';
import { NEXT_TURN } from '../../model/vocabulary.js';
import { linesOf } from '../../parser/markdown/lines.js';
import { unescaped } from '../escapes.js';
import { repliesInEnvelope } from './envelopes.js';

const LIST_MARKERS = /^[\s>+*•#-]*(?:\d{1,3}[.)、](?!\d))?/gm;
/** Symbols and a decimal point stay, since `<`, ✅ and 3.5 each say something. */
const LAYOUT = anyOf([/(?!(?<=\d)\.\d)[\p{P}\p{Z}\p{C}\uFE0F]/u, /[`|>+~^$]/], 'gu');
const FIELD_OR_PATH = /^\W*[\w\\]+_[\w\\]+\W*[:：|]|[/\\]\S+\.\w+/;
const MIN_PROSE_WEIGHT = 40;

export interface ComparedLine extends ReplyLine {
  /** This is the line as `comparable` leaves it. */
  key: string;
}

export interface Wording {
  /** These are the lines of the reply itself. */
  lines: ComparedLine[];
  /** These are its metadata and wrapping. Two copies of one reply may be divided differently. */
  others: ComparedLine[];
}

/** Removes what a chat window, a shell or an editor may change, such as spacing and markers. */
export function comparable(text: string): string {
  const plain = unescaped(text).normalize('NFKC');
  return plain.replace(LIST_MARKERS, '').replace(LAYOUT, '').toLowerCase();
}

export const joined = (lines: readonly ComparedLine[]): string =>
  lines.map(({ key }) => key).join('');

function compared(lines: readonly ReplyLine[]): ComparedLine[] {
  return lines
    .filter(({ role, text }) => role !== 'open' && role !== 'close' && !isCarrierLine(text))
    .flatMap((line) => {
      const inner = repliesInEnvelope(line.text);
      return inner === undefined
        ? line
        : inner.flatMap(splitLines).map((text) => ({ ...line, text }));
    })
    .map(({ text, number, role }) => ({ text, number, role, key: comparable(text) }))
    .filter(({ key }) => key !== '');
}

export const wordingOfLines = (lines: readonly ReplyLine[]): Wording => ({
  lines: compared(lines),
  others: [],
});

export function wordingOf({ text, reply }: ReadOutput): Wording {
  const inReply = new Set(reply.lines.map(({ number }) => number));
  // A title is no part of a reply, unless it gives the verdict.
  const isOwn = ({ number, text }: ReplyLine): boolean =>
    inReply.has(number) || (text.trimStart().startsWith('# ') && VERDICT.test(text));
  const all = compared(linesOf(withoutFrame(text)));
  return { lines: all.filter(isOwn), others: all.filter((line) => !isOwn(line)) };
}

/** A section on limits is no part of a reply either, but it may not be cut away. */
export const isProse = ({ text, role }: ComparedLine): boolean =>
  role === 'text' && weightOf(text) >= MIN_PROSE_WEIGHT && !FIELD_OR_PATH.test(text);

/** Divides an output's wording where `record --append` added a turn. */
export function turnsIn({ lines, others }: Wording): Wording[] {
  const isDivider = ({ text }: ComparedLine): boolean => text === NEXT_TURN;
  const starts = [...lines, ...others].filter(isDivider).map(({ number }) => number);
  const turns: Wording[] = [];
  for (const line of lines) {
    const index = starts.filter((start) => start < line.number).length;
    if (!isDivider(line)) (turns[index] ??= { lines: [], others }).lines.push(line);
  }
  return turns.filter(Boolean);
}
