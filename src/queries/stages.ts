import type { ConfigFile, StageSettings } from '../model/config.js';
import type { RunSummary } from '../model/run-summary.js';
import { nameKeyOf } from './words.js';

/** These choose runs by what their records say. */
export interface StageChoice {
  workflow?: string;
  stage?: string;
}

interface Staged {
  workflow?: string | null;
  stage?: string | null;
}

export function isChosen(run: Staged, { workflow, stage }: StageChoice): boolean {
  if (workflow !== undefined && nameKeyOf(workflow) !== nameKeyOf(run.workflow)) return false;
  return stage === undefined || nameKeyOf(stage) === nameKeyOf(run.stage);
}

export function settingsOfStage(
  { stages = {} }: ConfigFile,
  stage?: string,
): StageSettings | undefined {
  if (stage === undefined) return undefined;
  return Object.entries(stages).find(([name]) => nameKeyOf(name) === nameKeyOf(stage))?.[1];
}

/** Runs with the same key belong to one stage of one workflow. */
export const stageKeyOf = (run: Staged): string =>
  `${nameKeyOf(run.workflow)}\n${nameKeyOf(run.stage)}`;

/** A run that was too broken to name its participant or workflow can be redone all the same. */
export const fits = (earlier: string | undefined, later: string | undefined): boolean =>
  earlier === undefined || nameKeyOf(earlier) === nameKeyOf(later);

/** Returns the inputs of some runs that are no run's result. */
export function filesTakenBy(runs: RunSummary[]): Set<string> {
  const inputs = runs.flatMap(({ versions }) => versions);
  return new Set(inputs.filter(({ isResult }) => !isResult).map(({ path }) => path));
}
