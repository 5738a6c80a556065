// This file adds to a run what its receipt and its approval file say.
import type { ReceiptSummary } from '../../model/receipt.js';
import type { Run } from '../../model/run.js';
import { turnPromptOf } from '../../queries/file-names.js';
import type { RunFolder } from '../discovery.js';
import type { NamedFiles } from '../named-files.js';
import type { FileSource } from '../source.js';
import { breachesOf, receiptedReplyOf } from './seals.js';
import { digestOfReceipt, readApproval, readReceipt } from './stored-files.js';
import { inputVersionsOf, writtenFilesOf } from './versions.js';

function summaryOfReceipt(run: Run): ReceiptSummary | undefined {
  const { receipt, report, plan } = run;
  if (!receipt) return undefined;
  const { recordedAt, late, earlierTurns } = receipt.predicate;
  const covered = new Set(run.writtenFiles.flatMap(({ path, sha256 }) => (sha256 ? path : [])));
  return {
    digest: run.decisions.length > 0 ? digestOfReceipt(receipt) : undefined,
    firstAt: late ? undefined : (earlierTurns[0]?.recordedAt ?? recordedAt),
    lastAt: recordedAt,
    reply: receiptedReplyOf(run),
    earlierReplies: earlierTurns.map(({ reply }) => reply),
    replyFile: receipt.subject.find(({ annotations }) => annotations.role === 'reply')?.digest
      .sha256,
    isWhole:
      run.breaches.length === 0 &&
      [report, plan].every((document) => !document || covered.has(document.start.file)),
  };
}

/** A receipt lists each prompt that was answered, so one that it lacks is still to be. */
function unansweredPromptOf({ receipt, otherNames }: Run): string | undefined {
  if (!receipt) return undefined;
  const isAnswered = (name: string): boolean =>
    receipt.predicate.materials.some((material) => material.name === name);
  return otherNames.find((name) => turnPromptOf(name) && !isAnswered(name));
}

export function addPaperwork(
  run: Run,
  source: FileSource,
  folder: RunFolder,
  root: string,
  files: NamedFiles,
): void {
  const receipt = readReceipt(source, folder);
  const approval = readApproval(source, folder);
  run.receipt = receipt.content;
  run.unusableReceipt = receipt.unusable;
  run.decisions = approval.content?.decisions ?? [];
  run.unusableApproval = approval.unusable;
  // A record that cannot be read has a finding of its own, and may be whole.
  if (run.receipt && !run.hasUnreadableRecord) run.breaches = breachesOf(source, run, run.receipt);
  run.versions = inputVersionsOf(run, root, files);
  run.writtenFiles = writtenFilesOf(run, files);
  run.receiptSummary = summaryOfReceipt(run);
  run.unansweredPrompt = unansweredPromptOf(run);
}
