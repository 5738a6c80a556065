// An objection is one reason for which the gate refuses a run.
import type { JudgedRun } from '../engine/judge.js';
import { spread } from '../engine/reliance/walks.js';
import type { Approval } from '../model/approval.js';
import type { Objection, RunDemands } from '../model/gate.js';
import type { ShowPath } from '../model/place.js';
import type { RunResult } from '../model/report.js';
import type { RunSummary } from '../model/run-summary.js';
import { isAccepted } from '../queries/words.js';
import { verdictInWords } from '../rules/shared/lineage.js';
import type { Reliance } from '../session/reliance.js';

type Sources = Map<RunSummary, Set<RunSummary>>;

/** A redo is excused for its own refused rounds, so one of them must not hide all the rest. */
const MAX_HELD_KEPT = 32;

const REDO = 'Redo it with `ccpelint new --supersedes <run>`.';
const ASK_OWNER = 'Ask the owner to read the result and decide, with `ccpelint approve <run>`.';

const WITHOUT_APPROVAL: Partial<Record<Approval['state'], string>> = {
  lapsed: 'Its approval has lapsed, because the run has changed since.',
  copied: 'The approval in its folder was given for another run.',
  unsigned: 'No decision on it is signed by one of the signers.',
};

function fromOwner(approval: Approval | undefined, isRequired = false): Objection | undefined {
  if (approval?.state === 'refused')
    return { kind: 'refused', message: 'The owner refused it.', help: REDO };
  if (approval?.state === 'unreadable') {
    return {
      kind: 'approval-unreadable',
      message: "Its approval file cannot be used, and may hold the owner's refusal.",
      help: 'Run `ccpelint <run>` to see what is wrong with it.',
    };
  }
  if (!isRequired || approval?.state === 'approved') return undefined;
  const message = (approval && WITHOUT_APPROVAL[approval.state]) ?? 'It has no approval.';
  return { kind: 'unapproved', message, help: ASK_OWNER };
}

const SYNTHESIS: Objection = {
  kind: 'synthesis',
  message: "A synthesis is the operator's summary, not a participant's result.",
  help: '--accept synthesis allows it, unless corroboration is required.',
};
const UNCORROBORATED: Objection = {
  kind: 'uncorroborated',
  message: 'Its transcript does not corroborate it.',
  help: 'Ask on the machine that has the transcripts, or give --signers for a signed approval.',
};
const STALE: Objection = {
  kind: 'stale',
  message: 'It is stale.',
  help: `${REDO} --accept stale allows it as it is.`,
};

/** This says why each of some runs may not be relied on. */
export class Objections {
  /** For each run, these hold the nearest runs under it that are flawed. */
  private readonly unaccepted: Sources;
  private readonly held: Sources;

  constructor(
    private readonly reliance: Reliance,
    private readonly runs: readonly RunSummary[],
    private readonly show: ShowPath,
  ) {
    const { tree } = reliance.judgement;
    this.unaccepted = this.sourcesThat((source) => !isAccepted(tree.verdictOf(source)), 1);
    this.held = this.sourcesThat(
      (source, run) => this.holdOn(source, run) !== undefined,
      MAX_HELD_KEPT,
    );
  }

  of({ summary, verdict }: JudgedRun, result: RunResult, demands: RunDemands): Objection[] {
    if (result.freshness === 'superseded') {
      const message = 'It is superseded, and its successor is not among these runs.';
      return [{ kind: 'superseded', message, help: 'Gate the run that supersedes it.' }];
    }
    if (!isAccepted(verdict)) {
      const help = result.causes[0]?.help ?? REDO;
      return [{ kind: 'verdict', message: `It is ${verdictInWords(verdict)}.`, help }];
    }
    const { acceptSynthesis, acceptStale, requireCorroboration, requireApproval } = demands;
    return [
      verdict === 'synthesis' && !acceptSynthesis && SYNTHESIS,
      result.freshness === 'stale' && !acceptStale && STALE,
      this.toSource(summary),
      this.toOpenTurn(summary),
      requireCorroboration && result.corroboration !== 'corroborated' && UNCORROBORATED,
      fromOwner(result.approval, requireApproval),
    ].filter((objection) => typeof objection === 'object');
  }

  private sourcesThat(
    isFlawed: (source: RunSummary, run: RunSummary) => boolean,
    most: number,
  ): Sources {
    const { lineage } = this.reliance.judgement;
    return spread<RunSummary, RunSummary>(lineage.withSources(this.runs), {
      sourcesOf: (run) => lineage.restsOn(run),
      ownOf: (run) => lineage.restsOn(run).filter((source) => isFlawed(source, run)),
      inherit: (run, source, kept) =>
        kept.size < most && source !== run && isFlawed(source, run) ? source : undefined,
    });
  }

  /** Returns why an accepted source may not be built on. The words can follow "which". */
  private holdOn(source: RunSummary, run: RunSummary): string | undefined {
    // A run that corrects a refused one may be shown it.
    if (this.reliance.judgement.lineage.succession.redoes(run, source)) return undefined;
    const state = this.reliance.approvalOf(source)?.state;
    if (state === 'unreadable') return 'has an approval file that cannot be used';
    if (state === 'refused') return 'the owner refused';
    return source.unansweredPrompt && 'has a turn with no answer yet';
  }

  private toSource(run: RunSummary): Objection | undefined {
    const [unaccepted] = this.unaccepted.get(run) ?? [];
    const [held] = this.held.get(run) ?? [];
    const source = unaccepted ?? held;
    if (!source) return undefined;
    const verdict = this.reliance.judgement.tree.verdictOf(source);
    const flaw = unaccepted ? `is ${verdictInWords(verdict)}` : this.holdOn(source, run);
    return {
      kind: 'unsound-source',
      message: `It rests on ${this.show(source.path)}, which ${flaw}.`,
      help: 'Redo or finish that run first, and then redo each run that was built on it.',
    };
  }

  private toOpenTurn({ unansweredPrompt }: RunSummary): Objection | undefined {
    if (unansweredPrompt === undefined) return undefined;
    return {
      kind: 'unanswered-turn',
      message: `Its ${unansweredPrompt} has no answer yet.`,
      help: 'Send that prompt to the same carrier, and save the answer with `record --append`.',
    };
  }
}
