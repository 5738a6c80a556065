// This file finds the lines of the reply in an output, and decides whether they are an answer.
import { weightOf } from '../../common/text.js';
import type { Place } from '../../model/place.js';
import type { NonReply, Reply } from '../../model/record.js';
import { NEXT_TURN } from '../../model/vocabulary.js';
import { entryAt } from '../../parser/entry.js';
import { type Line, contentOf, placeOfLine } from '../../parser/markdown/lines.js';
import { splitPair } from '../../parser/pairs.js';
import { statementIn, statementsIn } from '../../queries/statements.js';
import { isLabelLine, stopMarkerIn } from '../records/markers.js';
import { fieldOf, labelOf } from '../text/labels.js';
import type { ReadRecord } from '../text/passages.js';
import { isCarrierLine } from './frames.js';
import { garbledShareOf } from './garbling.js';
import { languageOf } from './languages.js';
import { isFilledIn, nonReplyIn } from './non-replies.js';

const MAX_ASIDE_WEIGHT = 200;
/** A reply with more lines of prose than this is an answer, whatever they say. */
const MAX_NON_REPLY_LINES = 16;
const MAX_REASON_LINES = 3;
const MAX_OPENING_TITLES = 2;
const MIN_DESTROYED_SHARE = 0.5;

const WRAPPER_TAGS = /^(?:\s*<\/?(?:details|summary|div|br|p|hr)\b[^>]*>)+\s*$/i;
const PATHS = /\S*[/\\.]\S+/g;

const isDecoration = (line: Line): boolean =>
  line.role === 'rule' ||
  line.role === 'underline' ||
  isCarrierLine(line.text) ||
  (line.text[line.prefix] === '<' && WRAPPER_TAGS.test(line.text));
const isProse = ({ role }: Line): boolean =>
  role !== 'heading' && role !== 'open' && role !== 'close';

/** Leaves out the wrapper's title, the reply's own, and a simulation's labels. */
function withoutOpeners(all: Line[], record: ReadRecord): Line[] {
  const opening = record.labels.opening;
  let titles = 0;
  const start = all.findIndex((line) => {
    const isTitle =
      line.role === 'heading' && !line.text.startsWith('##') && !stopMarkerIn(line.text);
    if (isTitle && titles++ < MAX_OPENING_TITLES) return false;
    return !opening || (line.number >= opening.line && !isLabelLine(line.text));
  });
  return start < 0 ? [] : all.slice(start);
}

/** Returns the numbers of the lines that only tell of the run, such as "I have read the spec." */
function linesOfAccount(record: ReadRecord): Set<number> {
  const accounts = statementsIn(record, 'canonical_artifact_received');
  const isShort = ({ text }: { text: string }): boolean =>
    weightOf(text.replace(PATHS, '')) <= MAX_ASIDE_WEIGHT;
  const whole = accounts.filter((account) => account.value === 'true' && isShort(account));
  const passages = record.passages.filter(
    (passage) =>
      whole.some(({ place }) => place.line === passage.entry.line) &&
      passage.sentences.length === 1,
  );
  return new Set(passages.map(({ entry }) => entry.line));
}

/**
 * Finds a blocked or failed status at the start of a reply. A review may open with "Failed" as its
 * verdict, so in a longer reply only a `blocked_` status counts.
 */
function stopAmong(opening: Line[], body: Line[], record: ReadRecord): NonReply | undefined {
  const isShort =
    body.length <= 1 ||
    (body.length <= MAX_REASON_LINES && !statementIn(record, 'execution_status'));
  const hasReturned = statementIn(record, 'execution_status')?.value === 'returned';
  for (const line of opening) {
    const { label, value } = splitPair(entryAt('line', contentOf(line), 0, 1), () => false);
    const isStatusLine = label !== undefined && fieldOf(labelOf(label)) === 'execution_status';
    const status = stopMarkerIn(isStatusLine ? value : contentOf(line));
    const isVerdict = line.role === 'heading' && body.length > 0 && hasReturned;
    if (status && ((isShort && !isVerdict) || status.startsWith('blocked_')))
      return { kind: 'stop', text: status, place: placeOfLine(record.file, line) };
  }
  return undefined;
}

/** A short answer stays one when the carrier's next turn ends in an error. */
function answersInFirstTurn(file: string, lines: Line[], body: Line[]): boolean {
  const next = lines.find(({ text }) => text === NEXT_TURN);
  if (!next) return false;
  const first = body.filter((line) => line.number < next.number && isFilledIn(line));
  return first.length > 0 && !nonReplyIn(file, first);
}

/**
 * Reads the reply from `own`, the lines of an output that are not its wrapper. If there are none,
 * the reply gets the place `emptyAt`.
 */
export function replyOf(
  record: ReadRecord,
  own: Line[],
  isAside: (line: Line) => boolean,
  emptyAt: Place,
): { reply: Reply; body: Line[] } {
  const { file } = record;
  const shown = own.filter((line) => !isDecoration(line));
  const lines = withoutOpeners(shown, record);
  let body = lines.filter((line) => isProse(line) && !isAside(line));
  if (body.length <= MAX_NON_REPLY_LINES) {
    const accounts = linesOfAccount(record);
    body = body.filter(({ number }) => !accounts.has(number));
  }
  const first = body[0] ?? lines[0];
  const place = first ? placeOfLine(file, first) : emptyAt;
  const reply: Reply = { lines, place, language: () => languageOf(lines) };

  const opening = first ? lines.slice(0, lines.indexOf(first) + 1) : [];
  reply.nonReply = stopAmong(opening, body, record);
  const { share, line: garbled } = garbledShareOf(body);
  if (garbled && share >= MIN_DESTROYED_SHARE)
    reply.nonReply ??= { kind: 'garbled', text: '', place: placeOfLine(file, garbled) };
  else if (garbled) reply.garbled = placeOfLine(file, garbled);

  if (!body.some(isFilledIn)) reply.nonReply ??= { kind: 'skeleton', text: '', place };
  else if (body.length <= MAX_NON_REPLY_LINES && !answersInFirstTurn(file, lines, body))
    reply.nonReply ??= nonReplyIn(file, body.filter(isFilledIn));
  return { reply, body };
}
