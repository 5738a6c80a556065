import { UsageError } from '../common/errors.js';
import { judgedRunAt } from '../engine/judge.js';
import { APPROVAL_VERSION, type ApprovalFile, type Decision } from '../model/approval.js';
import type { RunSummary } from '../model/run-summary.js';
import type { Run } from '../model/run.js';
import { isAccepted } from '../queries/words.js';
import { verdictInWords } from '../rules/shared/lineage.js';
import type { OpenProjects } from '../session/open-projects.js';
import type { ProjectReader } from '../session/project-reader.js';
import { onlyRunAt } from '../session/selection.js';
import { digestOfReceipt } from '../workspace/receipts/stored-files.js';
import { sign } from '../workspace/signatures.js';
import { writingIn } from '../workspace/write.js';
import { LockedRun } from './locked-run.js';
import type { ApproveOptions } from './options.js';
import { receiptCovering, requireUsableReceipt } from './sealing.js';

function requireUsableFiles(run: Run): void {
  requireUsableReceipt(run);
  if (run.unusableApproval) {
    throw new UsageError(
      `The run's approval file ${run.unusableApproval.reason}, ` +
        'and the decisions in it must not be lost. Nothing was saved.',
    );
  }
}

/** Returns the digest of the run's receipt. A finished run that has none gets one first. */
function receiptDigestOf(reader: ProjectReader, { path }: RunSummary, reply?: string): string {
  return writingIn(path, (staging) => {
    const locked = new LockedRun(reader, path, staging);
    requireUsableFiles(locked.run);
    // The verdict and the transcript checks were of the reply as it was a moment ago.
    if (locked.run.output?.text !== reply)
      throw new UsageError('The run has just changed. Read it again. Nothing was saved.');
    const receipt = receiptCovering(locked);
    if (receipt) return digestOfReceipt(receipt);
    throw new UsageError('The run has no finished result to decide on.');
  });
}

/** Adds the owner's decision to a run, and returns the run's folder. */
export function decide(projects: OpenProjects, path: string, options: ApproveOptions): string {
  const { reject, note, key } = options;
  const { reader, folder } = onlyRunAt(projects, path);
  const reply = reader.readRun(folder).output?.text;
  const judgement = projects.judge(reader, [folder]);
  const { summary, verdict } = judgedRunAt(judgement, folder);
  if (!reject && !isAccepted(verdict)) {
    throw new UsageError(
      `The run is ${verdictInWords(verdict)}, and no approval makes it evidence. ` +
        `\`ccpelint show ${projects.show(folder)}\` says why.`,
    );
  }

  const { participantId, workflow, stage, corroboration } = summary;
  const statement: Decision = {
    decision: reject ? 'refused' : 'approved',
    run: judgement.tree.nameOf(folder),
    participantId,
    workflow,
    stage,
    receipt: receiptDigestOf(reader, summary, reply),
    decidedAt: new Date().toISOString(),
    note: note?.trim() || undefined,
    transcripts: corroboration && { status: corroboration.status, checks: corroboration.checks },
  };
  // A passphrase may take a while to type, so the folder is not locked meanwhile.
  const signature =
    key === undefined ? undefined : sign(statement, projects.paths.absolute(key), key);
  writingIn(folder, (staging) => {
    const locked = new LockedRun(reader, folder, staging);
    requireUsableFiles(locked.run);
    const decisions = [...locked.run.decisions, { statement, signature }];
    locked.store('approval', { version: APPROVAL_VERSION, decisions } satisfies ApprovalFile);
  });
  return folder;
}
