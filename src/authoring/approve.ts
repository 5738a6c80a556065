import { UsageError } from '../common/errors.js';
import { judgedRunAt } from '../engine/judge.js';
import {
  APPROVAL_VERSION,
  type ApprovalFile,
  type Decision,
  type StoredDecision,
} from '../model/approval.js';
import type { RunSummary } from '../model/run-summary.js';
import type { Run } from '../model/run.js';
import { isAccepted } from '../queries/words.js';
import { verdictInWords } from '../rules/shared/lineage.js';
import type { OpenProjects } from '../session/open-projects.js';
import type { ProjectReader } from '../session/project-reader.js';
import { onlyRunAt } from '../session/selection.js';
import { Digests } from '../workspace/digests.js';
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

/** Returns what the owner decides on. A finished run that has no receipt gets one first. */
function subjectOf(
  reader: ProjectReader,
  { path }: RunSummary,
  reply?: string,
): Pick<Decision, 'receipt' | 'written'> {
  return writingIn(path, (staging) => {
    const locked = new LockedRun(reader, path, staging);
    requireUsableFiles(locked.run);
    // The verdict and the transcript checks were of the reply as it was a moment ago.
    if (locked.run.output?.text !== reply)
      throw new UsageError('The run has just changed. Read it again. Nothing was saved.');
    const receipt = receiptCovering(locked);
    if (!receipt) throw new UsageError('The run has no finished result to decide on.');
    const digests = new Digests(reader.environment.source);
    const written = locked
      .reread()
      .writtenFiles.flatMap(({ name, path: file }) =>
        name ? { name, sha256: digests.of(file) } : [],
      );
    return { receipt: digestOfReceipt(receipt), written: written.length > 0 ? written : undefined };
  });
}

/** Signed decisions are ordered by their times, and the clock of the last may have been fast. */
function timeAfter(decisions: StoredDecision[]): string {
  const signed = decisions.filter(({ signature }) => signature !== undefined);
  const times = signed.map(({ statement }) => Date.parse(statement.decidedAt) + 1);
  return new Date(Math.max(Date.now(), ...times.filter(Number.isFinite))).toISOString();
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
    ...subjectOf(reader, summary, reply),
    decidedAt: timeAfter(summary.decisions),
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
