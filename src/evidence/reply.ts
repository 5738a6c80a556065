// The reply in an output: its lines, and whether they are an answer at all.
import {
  AUTOMATIC_REPLY,
  HYPOTHESIS,
  OPENING_REMARK,
  PLATFORM_NOTICE,
  POINTER,
  REFUSAL,
} from '../language/lexicon/index.js';
import type { Place } from '../model/place.js';
import { type NonReply, type Reply, statementIn } from '../model/record.js';
import { weightOf } from '../model/text.js';
import { entryAt } from '../parser/entry.js';
import { plain } from '../parser/inline.js';
import { type Line, contentOf, placeOfLine } from '../parser/markdown/lines.js';
import { splitPair } from '../parser/pairs.js';
import { garbledShareOf } from './garbling.js';
import { fieldOf, labelOf } from './labels.js';
import { languageOf } from './languages.js';
import { isLabelLine, stopMarkerIn } from './markers.js';
import type { ReadRecord } from './passages.js';
import { filesIn } from './sentences.js';
import { isPlaceholder, isToDo } from './values/placeholders.js';

// Weights, in which a Chinese character counts as three letters.
const MAX_STUB_WEIGHT = 70;
const MAX_POINTER_WEIGHT = 200;
const MAX_REMARKS_WEIGHT = 300;
const MAX_NOTICE_WEIGHT = 900;
const MAX_ASIDE_WEIGHT = 200;
/** A reply with more lines of prose than this is an answer, whatever they say. */
const MAX_NON_REPLY_LINES = 16;
const MAX_REASON_LINES = 3;
const MAX_OPENING_TITLES = 2;
const MIN_DESTROYED_SHARE = 0.5;

const WRAPPER_TAGS = /^(?:\s*<\/?(?:details|summary|div|br|p|hr)\b[^>]*>)+\s*$/i;
const LEADING_MARKS = /^[^0-9A-Za-z\u4e00-\u9fff]+/;
const WHOLLY_IN_BRACKETS = /^[(（][^()（）]{0,200}[)）]$/;
const SENTENCE_BREAK = /(?<=[.!?]\s|[。！？])/;

const isDecoration = (line: Line): boolean =>
  line.role === 'rule' || line.role === 'underline' || (line.text[line.prefix] === '<' && WRAPPER_TAGS.test(line.text));
const isProse = ({ role }: Line): boolean => role !== 'heading' && role !== 'open' && role !== 'close';
const weightOfAll = (lines: Line[]): number => lines.reduce((sum, line) => sum + weightOf(contentOf(line)), 0);

function isFilledIn(line: Line): boolean {
  const text = contentOf(line).trim();
  if (text === '[]' || text === '{}') return true;
  if (WHOLLY_IN_BRACKETS.test(text)) return false;
  if (!/[\p{L}\p{N}\p{Extended_Pictographic}]/u.test(text)) return false;
  if (weightOf(text) > MAX_STUB_WEIGHT && !/^[<{[（【(]/.test(text)) return true;
  if (isPlaceholder(plain(text) || text)) return false;
  // "Findings: none" is an answer; "Findings:" and "Findings: TBD" are a form to fill in.
  const { label, value } = splitPair(entryAt('line', text, 0, 1), () => false);
  return label === undefined || (value !== '' && !isToDo(plain(value)));
}

/** A line's sentences, without the marks that open them and with stand-ins for file names. */
function wordsOf(line: Line, file: string): string[] {
  let text = contentOf(line).replace(/[*`]/g, '');
  for (const named of filesIn(text, placeOfLine(file, line)))
    text = text.replace(named.otherwise[0] ?? named.text, 'OTHERFILE');
  return text
    .split(SENTENCE_BREAK)
    .map((sentence) => sentence.replace(LEADING_MARKS, '').trim())
    .filter(Boolean);
}

function nonReplyIn(file: string, prose: Line[]): (Omit<NonReply, 'place'> & { line?: Line }) | undefined {
  const filled = prose.filter(isFilledIn);
  if (filled.length === 0) return { kind: 'skeleton', text: '' };
  const weight = weightOfAll(filled);
  if (weight > MAX_NOTICE_WEIGHT) return undefined;
  const sentences = filled.flatMap((line) => wordsOf(line, file).map((words) => ({ words, line })));
  const found = (kind: NonReply['kind'], at: number): ReturnType<typeof nonReplyIn> => {
    const line = sentences[at]?.line;
    return line && { kind, text: contentOf(line), line };
  };
  const weightBefore = (end: number): number =>
    sentences.slice(0, end).reduce((sum, { words }) => sum + (OPENING_REMARK.test(words) ? 0 : weightOf(words)), 0);

  const automatic = sentences.findIndex(({ words }) => AUTOMATIC_REPLY.test(words));
  if (automatic >= 0 && weightBefore(automatic) <= MAX_REMARKS_WEIGHT) return found('automatic', automatic);
  const refusal = sentences.findIndex(({ words }) => REFUSAL.test(words) && !HYPOTHESIS.test(words));
  if (refusal >= 0 && weightBefore(refusal) <= MAX_STUB_WEIGHT * 2) return found('refusal', refusal);
  const notice = sentences.findIndex(({ words }) => PLATFORM_NOTICE.test(words));
  const isLast = weightBefore(sentences.length) - weightBefore(notice + 1) <= MAX_POINTER_WEIGHT;
  if (notice >= 0 && weightBefore(notice) <= MAX_STUB_WEIGHT * 2 && isLast) return found('notice', notice);

  const rest = sentences.filter(({ words }) => !OPENING_REMARK.test(words));
  if (rest.length === 0) return found('opening', 0);
  const pointer = sentences.findIndex(({ words }) => POINTER.test(words));
  const beside = rest.filter(
    ({ words }) => !POINTER.test(words) && !/^(?:done|complete|finished|已?完成)/i.test(words),
  );
  const isBare = beside.every(
    ({ words }) =>
      /(?:done|complete[d]?|finished|ready|完成|完毕)了?\W*$/i.test(words) && weightOf(words) < MAX_STUB_WEIGHT,
  );
  return pointer >= 0 && isBare && weight <= MAX_POINTER_WEIGHT ? found('pointer', pointer) : undefined;
}

/** Leaves out the wrapper's title, the reply's own, and a simulation's labels. */
function withoutOpeners(all: Line[], record: ReadRecord): Line[] {
  const opening = record.labels.opening;
  let titles = 0;
  const start = all.findIndex((line) => {
    const isTitle = line.role === 'heading' && !line.text.startsWith('##') && !stopMarkerIn(line.text);
    if (isTitle && titles++ < MAX_OPENING_TITLES) return false;
    return !opening || (line.number >= opening.line && !isLabelLine(line.text));
  });
  return start < 0 ? [] : all.slice(start);
}

/** The lines that do no more than tell of the run: "I have read the spec.", "Saved by the main session." */
function linesOfAccount(record: ReadRecord): Set<number> {
  const accounts = record.statements.get('canonical_artifact_received') ?? [];
  const isShort = ({ text }: { text: string }): boolean =>
    weightOf(text.replace(/\S*[/\\.]\S+/g, '')) <= MAX_ASIDE_WEIGHT;
  const whole = accounts.filter((account) => account.value === 'true' && isShort(account));
  const passages = record.passages.filter(
    ({ sentences, entry }) => whole.some(({ place }) => place.line === entry.line) && sentences.length === 1,
  );
  return new Set(passages.map(({ entry }) => entry.line));
}

export function replyOf(
  record: ReadRecord,
  own: Line[],
  isAside: (line: Line) => boolean,
  emptyAt: Place,
): { reply: Reply; body: Line[] } {
  const { file } = record;
  const lines = withoutOpeners(
    own.filter((line) => !isDecoration(line)),
    record,
  );
  let body = lines.filter((line) => isProse(line) && !isAside(line));
  if (body.length <= MAX_NON_REPLY_LINES) {
    const accounts = linesOfAccount(record);
    body = body.filter(({ number }) => !accounts.has(number));
  }
  const first = body[0] ?? lines[0];
  const place = first ? placeOfLine(file, first) : emptyAt;
  const reply: Reply = { lines, place, language: () => languageOf(lines) };

  for (const line of lines.slice(0, first ? lines.indexOf(first) + 1 : 0)) {
    const { label, value } = splitPair(entryAt('line', contentOf(line), 0, 1), () => false);
    const status = stopMarkerIn(
      label !== undefined && fieldOf(labelOf(label)) === 'execution_status' ? value : contentOf(line),
    );
    if (
      status &&
      (status.includes('_') ||
        body.length <= 1 ||
        (body.length <= MAX_REASON_LINES && !statementIn(record, 'execution_status')))
    )
      reply.nonReply ??= { kind: 'stop', text: status, place: placeOfLine(file, line) };
  }
  const { share, line: garbled } = garbledShareOf(body);
  if (garbled && share >= MIN_DESTROYED_SHARE)
    reply.nonReply ??= { kind: 'garbled', text: '', place: placeOfLine(file, garbled) };
  else if (garbled) reply.garbled = placeOfLine(file, garbled);

  const isSkeleton = !body.some(isFilledIn);
  const other = body.length <= MAX_NON_REPLY_LINES || isSkeleton ? nonReplyIn(file, body) : undefined;
  if (other)
    reply.nonReply ??= {
      kind: other.kind,
      text: other.text,
      place: other.line ? placeOfLine(file, other.line) : place,
    };
  return { reply, body };
}
