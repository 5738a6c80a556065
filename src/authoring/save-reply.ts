// The reply and then the receipt are written last, so the same command completes one that was cut
// short.
import { UsageError } from '../common/errors.js';
import { basename } from '../common/paths.js';
import { linesOfOutput } from '../evidence/history/result-lines.js';
import { CARRIER_ID_FIELDS } from '../model/fields.js';
import type { OutputRecord } from '../model/record.js';
import { NEXT_TURN } from '../model/vocabulary.js';
import { contentOf } from '../queries/alterations.js';
import { isAgentPath } from '../queries/carrier-ids.js';
import { speaksForItself } from '../queries/return-metadata.js';
import { isOperatorWork } from '../queries/run-kinds.js';
import { labelledIn, statementIn, statementWith } from '../queries/statements.js';
import type { ProjectReader } from '../session/project-reader.js';
import { threadsOfShell } from '../workspace/agents.js';
import type { LoadedRun } from '../workspace/load-run.js';
import { Overlay } from '../workspace/overlay.js';
import { decode, encodeLike } from '../workspace/read-text.js';
import { attestationIn, withSource, wrapped } from './attestation.js';
import {
  type Documents,
  bringsReportForPlan,
  documentsIn,
  givenDocuments,
  notePreparedTurn,
  saveDocuments,
} from './ccra-documents.js';
import type { LockedRun } from './locked-run.js';
import type { ReplyOptions } from './options.js';
import { withAddedLine, withCarrierId, withField } from './packet-edits.js';
import { checkedReply, withTurn } from './reply.js';
import { refuseAlteredCopy, requireIntact, stageReceipt } from './sealing.js';

/** A carrier may honestly give a shorter answer twice. */
const MIN_REPEAT_LENGTH = 120;

/**
 * A later session may record a run that another prepared, and it is an operator too. A participant
 * may also record its own reply, so nothing is noted unless the carrier is plainly somebody else.
 */
function newOperatorsOf(
  reader: ProjectReader,
  run: LoadedRun,
  reply: OutputRecord,
  carrierId?: string,
): string[] {
  const stated = [
    ...run.carriers,
    ...CARRIER_ID_FIELDS.flatMap((field) => labelledIn(reply, field)),
  ];
  const carriers = stated.filter(({ state }) => state === 'set').map(({ value }) => value);
  if (carrierId !== undefined) carriers.push(carrierId.toLowerCase());
  const threads = threadsOfShell(reader.environment);
  const isNamed =
    carriers.some((id) => !isAgentPath(id)) || run.carrierType === 'external_manual_participant';
  if (!isNamed || isOperatorWork(run) || threads.some((id) => carriers.includes(id))) return [];
  return threads.filter((id) => !statementWith(run, 'orchestrator_thread_id', id));
}

/** A wrapper holds the attestation and the status itself, so the packet needs less then. */
function notePacket(
  locked: LockedRun,
  reply: OutputRecord,
  options: ReplyOptions,
  isWrapped: boolean,
): void {
  const { reader, run } = locked;
  const attestation = attestationIn(options);
  const [stated = statementIn(reply, 'execution_status')] = labelledIn(reply, 'execution_status');
  const hasReturned = isWrapped || stated?.value === 'returned';
  const status = hasReturned ? 'returned' : reply.stop?.status;
  const operators = newOperatorsOf(reader, run, reply, options.carrierId);
  locked.editPacket((packet) => {
    let updated = withCarrierId(run, packet, options.carrierId);
    for (const id of operators) updated = withAddedLine(updated, `- orchestrator_thread_id: ${id}`);
    if (attestation !== undefined && !isWrapped) updated = withSource(run, updated, attestation);
    return status ? withField(updated, 'execution_status', status) : updated;
  });
}

/** Returns an output as it was before its last turn, if that turn is this reply. */
function beforeLastTurn(output: string, reply: string): string | undefined {
  if (!output.endsWith(reply)) return undefined;
  const before = output.slice(0, -reply.length).trimEnd();
  if (before.endsWith(NEXT_TURN)) return before.slice(0, -NEXT_TURN.length);
  return before === '' ? before : undefined;
}

/** Checks the receipt against the run as it was before this turn. */
function requireUnaltered(
  { reader, run }: LockedRun,
  before: [string, string],
  documents: Documents,
): void {
  if (run.breaches.length === 0) return;
  const source = new Overlay(reader.environment.source, [before]);
  const revised = [...documents.keys()].map(basename);
  const { breaches } = reader.readRunAnew(run.path, source);
  requireIntact(breaches.filter(({ name }) => !revised.includes(name)));
}

/** An error, a refusal or a repeat is kept, and leaves the prompt that was sent unanswered. */
function answersAnew(reply: OutputRecord, earlier: OutputRecord | undefined): boolean {
  const { nonReply } = reply.reply;
  if (nonReply && nonReply.kind !== 'pointer') return false;
  const content = contentOf(linesOfOutput(reply));
  return (
    !earlier ||
    content.length < MIN_REPEAT_LENGTH ||
    !contentOf(linesOfOutput(earlier)).includes(content)
  );
}

function appendTurn(
  locked: LockedRun,
  earlier: string,
  reply: OutputRecord,
  options: ReplyOptions,
): void {
  const { run, staging } = locked;
  const before = beforeLastTurn(earlier, reply.text);
  if (before === '' || (before !== undefined && run.receiptSummary?.reply !== undefined))
    throw new UsageError(
      "This reply is already the output's last turn, so it was not added again.",
    );
  const offered = givenDocuments(run, options);
  const isAnswer =
    answersAnew(reply, before === undefined ? run.output : undefined) &&
    !bringsReportForPlan(run, reply, offered);
  const documents = new Map([...(isAnswer ? documentsIn(locked, reply, true) : []), ...offered]);
  requireUnaltered(locked, [reply.file, before ?? earlier], documents);

  notePacket(locked, reply, options, false);
  if (isAnswer) notePreparedTurn(locked);
  saveDocuments(locked, documents);
  if (before === undefined) staging.replaceText(reply.file, withTurn(earlier, reply.text));
  stageReceipt(locked, { isNewTurn: true, isAnswer, isLate: true });
}

const alreadyHasOutput = (): UsageError =>
  new UsageError(
    'The run already has an output, and evidence is never overwritten. Nothing was saved. ' +
      'If the participant wrote it, give only --carrier-id and --no-reply. ' +
      "Give --append for the same carrier's next turn, or start a new run. If that output is " +
      "not the participant's, set it aside with --blocked and then record this reply.",
  );

export function saveReply(locked: LockedRun, bytes: Uint8Array, options: ReplyOptions): void {
  const { reader, run, staging } = locked;
  const reply = checkedReply(reader, run, bytes);
  locked.unlinked(reply.file);
  // An output that only says that the participant stopped is no result, and makes way for one.
  const earlier = run.declaredVerdict === 'blocked' ? undefined : run.output;
  if (earlier && options.append) return appendTurn(locked, earlier.text, reply, options);
  // This refusal comes before any advice on how to wrap the reply.
  if (earlier && !earlier.text.endsWith(reply.text)) throw alreadyHasOutput();

  const isWrapped = !speaksForItself(reply);
  const saved = isWrapped
    ? encodeLike(bytes, wrapped(run, attestationIn(options), reply.text))
    : bytes;
  const isSavedAlready = run.output?.text === decode(saved);
  if (earlier && !isSavedAlready) throw alreadyHasOutput();

  requireIntact(run.breaches);
  if (!isSavedAlready) refuseAlteredCopy(locked, saved);

  if (run.output && !isSavedAlready) staging.withdraw(reply.file);
  notePacket(locked, reply, options, isWrapped);
  saveDocuments(
    locked,
    new Map([...documentsIn(locked, reply, false), ...givenDocuments(run, options)]),
  );
  if (!isSavedAlready) staging.create(reply.file, saved);
  // The same call once more changes nothing, so it must not make an approval lapse.
  if (run.receiptSummary?.isWhole && staging.contents.size === 0) return;
  stageReceipt(locked, { isNewTurn: false, isLate: false });
}
