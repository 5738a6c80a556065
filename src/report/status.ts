// `status` tells the owner what is left to do. It asks the gate, so that the two always agree.
import type { JudgedRun } from '../engine/judge.js';
import { gateObstaclesOf } from '../messages/gate-obstacles.js';
import { staleText } from '../messages/stale-reasons.js';
import type { ConfigFile } from '../model/config.js';
import type { GatedRun, NextAction, Objection, RunStatus, StageStatus } from '../model/gate.js';
import type { ShowPath } from '../model/place.js';
import { isOperatorWork } from '../queries/run-kinds.js';
import { isChosen, settingsOfStage } from '../queries/stages.js';
import { type Gate, gateAnswerOf, withStage, workflowOf } from './gate.js';

type Next = [action: NextAction | null, because: string | null];

const NEXT_STEPS: Partial<Record<Objection['kind'], Next>> = {
  refused: ['redo', 'the owner refused it'],
  'unsound-source': ['redo', 'it rests on a run that cannot be relied on'],
  'approval-unreadable': ['approve', 'its approval file cannot be used'],
};

function nextFor({ summary }: JudgedRun, run: GatedRun): Next {
  const has = (kind: Objection['kind']): boolean =>
    run.objections.some((each) => each.kind === kind);
  if (run.passedOver) return [null, null];
  // The answer to a turn that is under way may mend whatever else is wrong.
  if (has('unanswered-turn')) return ['wait', 'a reply to its next turn'];
  if (summary.isWaiting && run.freshness !== 'stale')
    return ['wait', isOperatorWork(summary) ? 'the operator' : 'a reply'];
  if (has('verdict') && !summary.isWaiting) return ['redo', run.reasons[0] ?? run.verdict];
  const [stale] = run.staleBecause ?? [];
  if (stale && (has('stale') || summary.isWaiting)) return ['redo', staleText(stale)];
  const next = run.objections.map(({ kind }) => NEXT_STEPS[kind]).find(Boolean);
  if (next) return next;
  return has('unapproved') ? ['approve', null] : [null, null];
}

export function statusOfRun(run: JudgedRun, gate: Gate, config: ConfigFile): RunStatus {
  const { stage, awaitsConfirmation } = run.summary;
  const demands = withStage(
    { requireApproval: awaitsConfirmation },
    settingsOfStage(config, stage),
  );
  const result = gate.resultOf(run);
  const gated = gate.judgeOne(run, demands, result.freshness === 'superseded');
  const [next, nextBecause] = nextFor(run, gated);
  return { ...result, next, nextBecause };
}

/** Each workflow that has runs in a configured stage gets an answer of its own. */
export function stagesOf(
  runs: readonly JudgedRun[],
  gate: Gate,
  config: ConfigFile,
  show: ShowPath,
): StageStatus[] {
  const stages: StageStatus[] = [];
  for (const [stage, settings] of Object.entries(config.stages ?? {})) {
    const ofStage = runs.filter(({ summary }) => isChosen(summary, { stage }));
    const demands = withStage({}, settings);
    for (const group of gate.byWorkflow(ofStage)) {
      const answer = gateAnswerOf([gate.judge(group, demands)], demands.require ?? [], show);
      const workflow = workflowOf(answer.runs);
      stages.push({ workflow, stage, done: answer.passed, obstacles: gateObstaclesOf(answer) });
    }
  }
  return stages;
}
