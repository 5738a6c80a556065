import { addTo } from '../common/collections.js';
import type { JudgedRun } from '../engine/judge.js';
import { reachedFrom } from '../engine/reliance/walks.js';
import type { StageSettings } from '../model/config.js';
import type {
  GateAnswer,
  GateDemands,
  GatedRun,
  RunDemands,
  VersionConflict,
} from '../model/gate.js';
import type { ShowPath } from '../model/place.js';
import type { RunResult } from '../model/report.js';
import type { RunSummary } from '../model/run-summary.js';
import { isSynthesis } from '../queries/run-kinds.js';
import { nameKeyOf } from '../queries/words.js';
import type { Reliance } from '../session/reliance.js';
import { Objections } from './objections.js';
import { resultOf } from './results.js';
import { type Review, versionConflictsAmong } from './version-conflicts.js';

/** A stage's settings add to what the caller asks. */
export function withStage(demands: GateDemands, stage: StageSettings | undefined): GateDemands {
  const { require = [], approval, accept = [] } = stage ?? {};
  return {
    ...demands,
    require: [...new Set([demands.require ?? [], require].flat())],
    requireApproval: demands.requireApproval || approval,
    acceptSynthesis: demands.acceptSynthesis || accept.includes('synthesis'),
    acceptStale: demands.acceptStale || accept.includes('stale'),
  };
}

/** This is what the gate makes of some runs of one project. */
export interface Gated {
  runs: GatedRun[];
  /** These formal runs may be relied on, by themselves or through a synthesis. */
  formal: Review[];
}

/** This judges the runs of one project, which `reliance` must have been asked about. */
export class Gate {
  private readonly objections: Objections;
  private readonly results = new Map<JudgedRun, RunResult>();

  constructor(
    private readonly reliance: Reliance,
    runs: readonly JudgedRun[],
    private readonly show: ShowPath,
  ) {
    this.objections = new Objections(
      reliance,
      runs.map(({ summary }) => summary),
      show,
    );
  }

  judge(runs: readonly JudgedRun[], demands: GateDemands): Gated {
    const { succession } = this.reliance.judgement.lineage;
    const latest = runs
      .map(({ summary }) => summary)
      .filter((run) => !succession.isSuperseded(run));
    const covered = succession.withSuperseded(latest);
    const gated: GatedRun[] = [];
    const accepted: RunSummary[] = [];
    for (const run of runs) {
      const { summary } = run;
      const one = this.judgeOne(
        run,
        demands,
        succession.isSuperseded(summary) && covered.has(summary),
      );
      gated.push(one);
      if (one.accepted) accepted.push(summary);
    }
    const formal = this.formalBehind(accepted, demands).map((run) => ({
      run,
      rounds: () => [...succession.withSuperseded([run])],
    }));
    return { runs: gated, formal };
  }

  resultOf(run: JudgedRun): RunResult {
    const result = this.results.get(run) ?? resultOf(run, this.reliance, this.show);
    this.results.set(run, result);
    return result;
  }

  judgeOne(run: JudgedRun, demands: RunDemands, passedOver: boolean): GatedRun {
    const { hasNewerArtifact, versions } = run.summary;
    const result = this.resultOf(run);
    const objections = passedOver ? [] : this.objections.of(run, result, demands);
    return {
      ...result,
      accepted: !passedOver && objections.length === 0,
      passedOver,
      objections,
      newerArtifact: hasNewerArtifact,
      lateDigests: versions.some(({ late }) => late),
    };
  }

  /** A run that was too broken to name its workflow is of that of the run which redid it. */
  byWorkflow(runs: readonly JudgedRun[]): JudgedRun[][] {
    const { succession } = this.reliance.judgement.lineage;
    const groups = new Map<string, JudgedRun[]>();
    for (const run of runs) {
      const workflow = run.summary.workflow ?? succession.successorsOf(run.summary)[0]?.workflow;
      addTo(groups, nameKeyOf(workflow), run);
    }
    return groups.size > 0 ? [...groups.values()] : [[]];
  }

  private formalBehind(accepted: RunSummary[], { acceptStale }: GateDemands): RunSummary[] {
    const { tree, lineage } = this.reliance.judgement;
    // An earlier round, which a synthesis may take too, says nothing of who has reviewed now.
    const takenBy = (run: RunSummary): RunSummary[] =>
      lineage.buildsOn(run).filter((each) => acceptStale || !lineage.succession.isSuperseded(each));
    const reached = reachedFrom(accepted, (run) => (isSynthesis(run) ? takenBy(run) : []));
    return [...reached].filter((run) => tree.verdictOf(run) === 'formal');
  }
}

export const workflowOf = (runs: GatedRun[]): string | null =>
  runs.find(({ workflow }) => workflow)?.workflow ?? null;

/** Each group must have all the required participants by itself. */
export function gateAnswerOf(
  groups: readonly Gated[],
  required: readonly string[],
  show: ShowPath,
): GateAnswer {
  const runs = groups.flatMap((group) => group.runs);
  const missing = new Set<string>();
  const incomplete = new Set<string>();
  const versionConflicts: VersionConflict[] = [];
  for (const group of groups) {
    const ofRequired = group.formal.filter(({ run }) => required.includes(run.participantId ?? ''));
    const absent = required.filter((id) => !ofRequired.some(({ run }) => run.participantId === id));
    for (const id of absent) missing.add(id);
    const workflow = workflowOf(group.runs);
    if (absent.length > 0 && workflow && groups.length > 1) incomplete.add(workflow);
    versionConflicts.push(...versionConflictsAmong(ofRequired, show));
  }
  const passed =
    runs.length > 0 &&
    runs.every(({ accepted, passedOver }) => accepted || passedOver) &&
    missing.size + versionConflicts.length === 0;
  return {
    version: 1,
    passed,
    runs,
    missingParticipants: [...missing],
    incompleteWorkflows: [...incomplete],
    versionConflicts,
  };
}
