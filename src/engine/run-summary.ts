import { foldedNameOf } from '../common/paths.js';
import type { CcraSummary, PlacedId, RunSummary, TakenFile } from '../model/run-summary.js';
import type { NamedFile, Run } from '../model/run.js';
import type { WrittenPath } from '../model/statement.js';
import { bodyAsUsed } from '../queries/artifact-version.js';
import { isAgentPath } from '../queries/carrier-ids.js';
import { isReplyName } from '../queries/file-names.js';
import {
  isCcra,
  isOpenlyNotEvidence,
  isOperatorWork,
  isPasteMode,
  isWaiting,
} from '../queries/run-kinds.js';
import { statementOf, statementWith, statementsOf } from '../queries/statements.js';

function distinct(ids: readonly PlacedId[]): PlacedId[] {
  const seen = new Set<string>();
  return ids
    .filter(({ value }) => !seen.has(value) && seen.add(value))
    .map(({ value, place }) => ({ value, place }));
}

const taken = ({ state, path, written, isResult }: NamedFile): TakenFile => ({
  state,
  path,
  isResult,
  written: written.text,
  place: written.place,
});

/** A turn may keep its report under a name of its own. */
const isNamedReport = ({ text }: WrittenPath): boolean => !isReplyName(foldedNameOf(text));

function ccraSummaryOf(run: Run): CcraSummary {
  return {
    turns: run.turns.map(({ type, place, session }) => ({
      type,
      place,
      session: session && distinct([session])[0],
    })),
    ownSessions: distinct(run.carriers.filter(({ turn }) => !turn)),
    cited: [...run.cited, ...run.inputs, ...run.context].map(taken),
    refersToReport: run.refersToReport,
    missingOutputs: run.turnOutputs.filter(({ state }) => state === 'missing').map(taken),
    hasReport:
      Boolean(run.report?.text.trim()) ||
      run.repliesWithReport ||
      run.pointedFile !== undefined ||
      run.turns.some(({ type, outputs }) => type === 'review_turn' && outputs.some(isNamedReport)),
    plan: run.plan?.start,
  };
}

export function summaryOf(run: Run): RunSummary {
  const byOperator = isOperatorWork(run);
  const ids = run.carriers.filter(({ value }) => !isAgentPath(value));
  return {
    path: run.path,
    anchor: run.anchor,
    participantId: run.participantId,
    runId: run.runId,
    workflow: statementOf(run, 'workflow')?.value,
    stage: statementOf(run, 'stage')?.value,
    mode: run.mode,
    declaredVerdict: run.declaredVerdict,
    mayBeEvidence: !isOpenlyNotEvidence(run) && run.unreadable.length === 0,
    hasResult: run.hasResult,
    resultFile: run.resultFile,
    pasted: isPasteMode(run.mode),
    carriers: byOperator ? [] : distinct(ids),
    sessions: byOperator
      ? distinct(ids.length > 0 ? ids : statementsOf(run, 'orchestrator_thread_id'))
      : [],
    recordedTime: statementOf(run, 'recorded_time')?.value,
    timeInName: run.timeInName,
    dayInName: run.dayInName,
    replies: run.replies,
    sourceWords: run.sourceWords,
    inputs: run.inputs.map(taken),
    inputsPlace: run.packet?.statements.get('input_files')?.[0]?.place ?? run.anchor,
    versions: run.versions,
    writtenFiles: run.writtenFiles,
    supersedes: run.supersedes,
    receipt: run.receiptSummary,
    decisions: run.decisions,
    hasUnusableApproval: run.unusableApproval !== undefined,
    awaitsConfirmation: statementWith(run, 'human_confirmation_artifact', 'true') !== undefined,
    isWaiting: isWaiting(run),
    unansweredPrompt: run.unansweredPrompt,
    hasNewerArtifact: run.artifact?.body !== undefined && bodyAsUsed(run) === undefined,
    ccra: isCcra(run) ? ccraSummaryOf(run) : undefined,
    corroboration: run.corroboration,
    silenced: run.silenced,
  };
}
