// A Local CCRA turn gives a report, a plan or a comparison. This file saves each under its name.
import { UsageError } from '../common/errors.js';
import { basename, child } from '../common/paths.js';
import { linesWithEnds } from '../common/text.js';
import { isWrapperTitle } from '../evidence/history/result-lines.js';
import { hasShapeOf } from '../evidence/other-files/ccra-document.js';
import type { OutputRecord } from '../model/record.js';
import type { Run } from '../model/run.js';
import { COMPARISON_FILE, FILE_NAMES, NEXT_TURN, type TurnType } from '../model/vocabulary.js';
import { turnPromptOf } from '../queries/file-names.js';
import { isCcra } from '../queries/run-kinds.js';
import { decode, readTextIfAny, unlessUnreadable } from '../workspace/read-text.js';
import type { LockedRun } from './locked-run.js';
import type { ReplyOptions } from './options.js';
import { withAddedSection } from './packet-edits.js';
import { turnNote } from './templates/turns.js';

const TURNS_BY_PROMPT = { planning: 'planning_turn', comparison: 'comparison_turn' } as const;

/** This holds the content of each document by the file that it is to be saved in. */
export type Documents = Map<string, string | Uint8Array>;

const fileOf = (run: Run, kind: 'report' | 'plan'): string =>
  run[kind]?.start.file ?? child(run.path, FILE_NAMES[kind]);

const textOf = (content: string | Uint8Array): string | undefined =>
  unlessUnreadable(() => decode(Buffer.from(content)));

/** Returns the documents that the caller gives. Only a new turn may bring a revised one. */
export function givenDocuments(run: Run, options: ReplyOptions): Documents {
  const documents: Documents = new Map();
  for (const kind of ['report', 'plan'] as const) {
    const content = options[kind];
    if (content === undefined) continue;
    const text = textOf(content);
    if (!text?.trim())
      throw new UsageError(`The ${kind} is empty, or is not UTF-8 text. Nothing was saved.`);
    if (run[kind] && run[kind].text !== text && !options.append) {
      throw new UsageError(
        `The run already has another ${kind}. Give a revised one with --append, ` +
          "together with the carrier's next turn. Nothing was saved.",
      );
    }
    documents.set(fileOf(run, kind), content);
  }
  return documents;
}

/** Returns the text of each turn in a reply, without the metadata around it. */
function turnsIn({ reply, text }: OutputRecord): string[] {
  const lines = linesWithEnds(text);
  const spans: [first: number, last: number][] = [];
  let span: (typeof spans)[number] | undefined;
  for (const line of reply.lines) {
    if (line.text === NEXT_TURN) span = undefined;
    else if (span) span[1] = line.number;
    else spans.push((span = [line.number, line.number]));
  }
  // A reply's lines leave out its title, which a document should keep.
  const [opening] = spans;
  const above = lines.slice(0, (opening?.[0] ?? 1) - 1).findLastIndex((line) => line.trim());
  const title = lines[above] ?? '';
  if (opening && title.startsWith('# ') && !isWrapperTitle(title)) opening[0] = above + 1;
  return spans.map(([first, last]) => lines.slice(first - 1, last).join(''));
}

/** Returns the turn that was prepared last, if it is one of Local CCRA's and has no answer yet. */
function preparedTurnOf({ unansweredPrompt = '' }: Run): TurnType | undefined {
  const turn = turnPromptOf(unansweredPrompt);
  return turn && turn !== 'follow-up' ? TURNS_BY_PROMPT[turn] : undefined;
}

/** Tells whether a plan was asked for and only a report came, as when the wrong text is pasted. */
export function bringsReportForPlan(run: Run, { text }: OutputRecord, offered: Documents): boolean {
  if (preparedTurnOf(run) !== 'planning_turn') return false;
  if (run.plan || offered.has(fileOf(run, 'plan'))) return false;
  return hasShapeOf('report', text) && !hasShapeOf('plan', text);
}

/** Returns the documents that a carrier gave as its reply, unless it has just written them. */
export function documentsIn(
  { run, source }: LockedRun,
  reply: OutputRecord,
  isLaterTurn: boolean,
): Documents {
  const documents: Documents = new Map();
  if (!isCcra(run) || reply.reply.nonReply) return documents;
  const prepared = preparedTurnOf(run);
  const named = reply.turns.length > 0 ? reply.turns : run.turns;
  const types = prepared ? [prepared] : named.map(({ type }) => type);
  const texts = turnsIn(reply);

  const offer = (type: TurnType, file: string, shaped: string | undefined): void => {
    if (!types.includes(type)) return;
    const isMissing = source.kind(file) === 'missing';
    const isRecorded =
      isLaterTurn && run.receipt?.subject.some(({ name }) => name === basename(file));
    const text = shaped ?? (isMissing && prepared ? texts.at(-1) : undefined);
    if (text !== undefined && (isMissing || isRecorded)) documents.set(file, text);
  };
  const shapedAs = (kind: 'report' | 'plan'): string | undefined =>
    texts.findLast((text) => hasShapeOf(kind, text));
  offer('review_turn', fileOf(run, 'report'), shapedAs('report'));
  offer('planning_turn', fileOf(run, 'plan'), shapedAs('plan'));
  const isComparison = prepared !== undefined || reply.turns.length > 0;
  offer(
    'comparison_turn',
    child(run.path, COMPARISON_FILE),
    isComparison ? texts.at(-1) : undefined,
  );
  return documents;
}

/** A document that is replaced is kept, as withdrawn. */
export function saveDocuments(locked: LockedRun, documents: Documents): void {
  const { source, staging } = locked;
  for (const [file, content] of documents) {
    if (readTextIfAny(source, file) === textOf(content)) continue;
    if (source.kind(locked.unlinked(file)) !== 'missing') staging.withdraw(file);
    staging.create(file, content);
  }
}

/** A turn goes on record only with its answer, since a prompt alone produces no plan. */
export function notePreparedTurn(locked: LockedRun): void {
  const { run } = locked;
  const type = preparedTurnOf(run);
  if (!type || !run.unansweredPrompt) return;
  const note = turnNote(type, run.unansweredPrompt);
  locked.editPacket((packet) => withAddedSection(packet, note));
}
