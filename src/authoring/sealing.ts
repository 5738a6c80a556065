// These functions decide when a run gets a new receipt.
import { UsageError } from '../common/errors.js';
import { checkRun } from '../engine/check-run.js';
import { rejects } from '../engine/findings.js';
import { readOutput } from '../evidence/output/output.js';
import type { Breach, Receipt } from '../model/receipt.js';
import type { Run } from '../model/run.js';
import { isOperatorWork } from '../queries/run-kinds.js';
import type { ProjectReader } from '../session/project-reader.js';
import { decode } from '../workspace/read-text.js';
import { type OwnResult, replyResultOf } from '../workspace/receipts/results.js';
import { digestOfSeal, isAsRecorded, sealOf } from '../workspace/receipts/seals.js';
import { retiredReceiptsIn } from '../workspace/receipts/stored-files.js';
import type { LockedRun } from './locked-run.js';
import { withField } from './packet-edits.js';
import { type Occasion, receiptOf } from './receipt.js';
import { witnessedFacts } from './witnessed-facts.js';

export function requireUsableReceipt({ unusableReceipt }: Run): void {
  if (unusableReceipt)
    throw new UsageError(`The run's receipt ${unusableReceipt.reason}. Nothing was saved.`);
}

/** A new receipt would make an altered result look recorded. */
export function requireIntact([breach]: Breach[]): void {
  if (!breach) return;
  throw new UsageError(
    `${breach.name} no longer matches the run's receipt. Restore it from git, or redo the run ` +
      'with `ccpelint new --supersedes`. If the carrier revised its report or plan in this turn, ' +
      'name that file with --report or --plan. Nothing was saved.',
  );
}

/** A reply that was set aside for its edits must not come back with a receipt of its own. */
export function refuseAlteredCopy({ reader, run, source }: LockedRun, bytes: Uint8Array): void {
  const subjects = retiredReceiptsIn(source, run.path).flatMap(({ subject }) => subject);
  if (subjects.length === 0) return;
  const isAltered = (result: OwnResult): boolean =>
    !subjects.some((subject) => isAsRecorded(result, subject));
  const reply = replyResultOf(readOutput(run.path, decode(bytes), reader.glossary));
  const digest = digestOfSeal(sealOf(reply));
  const copies = run.setAside
    .filter((each) => !each.reply.nonReply)
    .map(replyResultOf)
    .filter((each) => digestOfSeal(sealOf(each)) === digest);
  if (!copies.some(isAltered) || !isAltered(reply)) return;
  throw new UsageError(
    'This is the reply that was set aside after it had been edited. Record the reply as the ' +
      'participant gave it, or invoke the participant again. Nothing was saved.',
  );
}

/** The operator writes a skill record in steps, so it is sealed only once it is complete. */
function isFinished({ project }: ProjectReader, run: Run): boolean {
  if (!run.hasResult || run.declaredVerdict === 'blocked') return false;
  if (run.output) return true;
  const { findings, summary } = checkRun(run, project);
  return !findings.some((finding) => rejects(finding, summary));
}

/** Stages a receipt for the run as it will be, with what its transcripts show, and returns it. */
export function stageReceipt(
  locked: LockedRun,
  occasion: Pick<Occasion, 'isNewTurn' | 'isAnswer' | 'isLate'>,
): Receipt | undefined {
  const { reader } = locked;
  let run = locked.reread();
  const transcripts = isOperatorWork(run) ? undefined : reader.corroborate(run, locked.source);
  const facts = transcripts && run.packet ? witnessedFacts(run, transcripts) : [];
  if (facts.length > 0) {
    locked.editPacket((packet) =>
      facts.reduce((text, [field, value]) => withField(text, field, value), packet),
    );
    run = locked.reread();
  }
  if (!isFinished(reader, run)) return undefined;
  const receipt = receiptOf(reader, locked.source, run, {
    ...occasion,
    earlier: run.receipt,
    transcripts,
  });
  if (receipt) locked.store('receipt', receipt);
  return receipt;
}

/** Returns a receipt that covers a finished run as it is, and stages one if there is none. */
export function receiptCovering(locked: LockedRun): Receipt | undefined {
  const { receipt, receiptSummary, breaches } = locked.run;
  if (receiptSummary?.isWhole || breaches.length > 0) return receipt;
  return stageReceipt(locked, { isNewTurn: false, isLate: true });
}
