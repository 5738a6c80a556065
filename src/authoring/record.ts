import { UsageError } from '../common/errors.js';
import { child } from '../common/paths.js';
import { judgedRunAt } from '../engine/judge.js';
import type { Run } from '../model/run.js';
import { BLOCKED_MISSING_ARTIFACT, BLOCKED_WAITING, FILE_NAMES } from '../model/vocabulary.js';
import { wasExecuted } from '../queries/run-kinds.js';
import { staleStatusOf } from '../queries/stale-status.js';
import { isAccepted } from '../queries/words.js';
import { operatorAsCarrier } from '../rules/shared/operator-as-carrier.js';
import type { OpenProjects } from '../session/open-projects.js';
import { onlyRunAt } from '../session/selection.js';
import { writingIn } from '../workspace/write.js';
import { givenDocuments, saveDocuments } from './ccra-documents.js';
import { LockedRun } from './locked-run.js';
import { oneLine } from './names.js';
import type { RecordOptions, ReplyOptions } from './options.js';
import { withAddedLine, withCarrierId, withField } from './packet-edits.js';
import { replyInTranscript, withoutEnvelope } from './reply.js';
import { saveReply } from './save-reply.js';
import { requireUsableReceipt, stageReceipt } from './sealing.js';

/** The owner's decisions stay, so that a refusal is not lost with the result. */
function withdrawResults(locked: LockedRun): void {
  const { run, staging } = locked;
  const documents = (run.receipt?.subject ?? [])
    .filter(({ annotations }) => annotations.role === 'document')
    .map(({ name }) => child(run.path, name));
  const entries = locked.source.list(run.path).map(({ name }) => child(run.path, name));
  for (const file of [...documents, locked.fileOf('receipt'), run.output?.file, run.skill?.file])
    if (file !== undefined && entries.includes(file)) staging.withdraw(locked.unlinked(file));
}

/** Sets aside a result that is not evidence, and marks the packet or notes as stopped. */
function markBlocked(locked: LockedRun, reason: string): void {
  const status = [BLOCKED_MISSING_ARTIFACT, BLOCKED_WAITING].find((marker) =>
    reason.startsWith(marker),
  );
  withdrawResults(locked);
  locked.editPacket((text) => {
    const marked = withField(text, 'execution_status', status ?? BLOCKED_WAITING);
    if (!reason || reason === status) return marked;
    return withAddedLine(marked, `- blocked_reason: ${oneLine(reason)}`);
  });
}

/** A caller who named a file or gave a text means it as the reply, even if it is empty. */
function bringsReply(bytes: Uint8Array, { reply, attest, append }: ReplyOptions): boolean {
  if (bytes.length > 0 || append || attest !== undefined) return true;
  return reply !== undefined && typeof reply !== 'function';
}

function nameCarrier(locked: LockedRun, id: string): void {
  const { reader, run } = locked;
  // The id that the transcripts show to be the carrier's is noted together with the receipt.
  if (run.carriers.length > 0 && reader.corroborate(run)?.carrierId === id.toLowerCase()) return;
  if (operatorAsCarrier(run)) {
    throw new UsageError(
      "The run says that its carrier was the operator's own session, " +
        'and an id does not undo that.',
    );
  }
  locked.editPacket((packet) => withCarrierId(run, packet, id));
}

/** Brings up to date a run whose result is there already. A result that was altered stays so. */
function completeFinished(locked: LockedRun, options: ReplyOptions): void {
  const { run, staging } = locked;
  const { carrierId } = options;
  saveDocuments(locked, givenDocuments(run, options));
  if (carrierId !== undefined) nameCarrier(locked, carrierId);
  const isAmended = staging.contents.size > 0;
  const hasReturned = run.mode === 'local_skill_execution' ? wasExecuted(run) : staleStatusOf(run);
  if (hasReturned && run.packet && run.declaredVerdict === undefined)
    locked.editPacket((packet) => withField(packet, 'execution_status', 'returned'));

  if (run.breaches.length > 0 || (run.receiptSummary?.isWhole && !isAmended)) return;
  // A skill's record is always there before `record` is, so only its packet tells an old one.
  const isFresh = run.skill !== undefined && run.versions.some(({ sha256 }) => sha256);
  stageReceipt(locked, { isNewTurn: false, isLate: !isFresh });
}

function stageOutcome(locked: LockedRun, bytes: Uint8Array, options: RecordOptions): void {
  const { run } = locked;
  const { blocked, carrierId } = options;
  if (blocked) return markBlocked(locked, blocked === true ? '' : blocked);
  requireUsableReceipt(run);
  const hasReply = bringsReply(bytes, options);
  const isSkill = run.mode === 'local_skill_execution';
  if (isSkill && (hasReply || carrierId !== undefined)) {
    throw new UsageError(
      `A local skill has no reply or carrier. Fill in ${FILE_NAMES.skill}, ` +
        'then run `ccpelint record` with no option and no input. Nothing was saved.',
    );
  }
  if (!hasReply && (isSkill || run.hasResult)) return completeFinished(locked, options);
  saveReply(locked, bytes, options);
}

function requireRecordable(projects: OpenProjects, run: Run, { blocked }: RecordOptions): void {
  const { source, show } = projects;
  const [unreadable] = run.unreadable;
  if (unreadable) {
    const { place, reason } = unreadable;
    throw new UsageError(`${show(place.file)} ${reason}. Nothing was saved.`);
  }
  // Notes can say that a run without a packet stopped, if it is still a run without its result.
  const canBeNoted =
    blocked && (run.prompt !== undefined || projects.readerAt(run.path).isRunPosition(run.path));
  if (!run.packet && !canBeNoted && (blocked || !run.skill)) {
    throw new UsageError(
      `${show(run.path)} has no packet to record against. Start a run with \`ccpelint new\`.`,
    );
  }
  if (!blocked || !run.hasResult) return;
  // A newer release may well accept the run.
  if (run.unusableReceipt?.isNewer) requireUsableReceipt(run);
  const now = projects.after([run.path], source);
  if (isAccepted(judgedRunAt(now.judge(now.readerAt(run.path), [run.path]), run.path).verdict))
    throw new UsageError('The run has an accepted result, so it cannot be marked blocked.');
}

/** Records how a run ended, and returns the run's folder. `offered` is the caller's reply. */
export function recordOutcome(
  projects: OpenProjects,
  path: string,
  offered: Uint8Array,
  options: RecordOptions,
): string {
  const { blocked, fromTranscript } = options;
  if (offered.length > 0 && (blocked || fromTranscript !== undefined)) {
    const option = blocked ? '--blocked' : '--from-transcript';
    throw new UsageError(`A reply was given, and ${option} would not save it. Nothing was saved.`);
  }
  if (blocked && (options.report ?? options.plan) !== undefined)
    throw new UsageError('--blocked would not save a report or plan. Nothing was saved.');
  const { reader, folder } = onlyRunAt(projects, path);
  const { bytes, id } =
    fromTranscript === undefined
      ? withoutEnvelope(offered)
      : replyInTranscript(reader, reader.readRun(folder), fromTranscript, options.append === true);
  const carrierId = fromTranscript === undefined ? (options.carrierId ?? id) : id;
  // --blocked needs a verdict. With the other runs judged first, the lock is held more briefly.
  if (blocked) projects.judge(reader, [folder]);

  writingIn(folder, (staging) => {
    const locked = new LockedRun(reader, folder, staging);
    requireRecordable(projects, locked.run, options);
    stageOutcome(locked, bytes, { ...options, carrierId });
  });
  return folder;
}
