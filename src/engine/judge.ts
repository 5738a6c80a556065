import type { Project } from '../model/project.js';
import type { RunSummary } from '../model/run-summary.js';
import type { Verdict } from '../model/vocabulary.js';
import { isSynthesis } from '../queries/run-kinds.js';
import { RULES } from '../rules/index.js';
import { type ProjectProblem, type Tree, UNCHECKED } from '../rules/rule.js';
import { type CheckedRun, type Fault, problemsOf } from './check-run.js';
import { type RunReader, treeOf } from './tree.js';

export type ProjectFault = Fault & ProjectProblem;

export interface JudgedRun extends CheckedRun {
  verdict: Verdict;
  /** The faults of the project that reject this run. */
  inherited: ProjectFault[];
}

export interface Judgement {
  project: Project;
  faults: ProjectFault[];
  /** The project's rules that could not be checked here. */
  unchecked: string[];
  runs: Map<string, JudgedRun>;
  tree: Tree;
}

const PROJECT_RULES = RULES.filter((rule) => rule.scope === 'project');
const TREE_RULES = RULES.filter((rule) => rule.scope === 'tree');
const NONE: never[] = [];

const firstRejection = (run: JudgedRun): Fault | undefined =>
  run.faults.find(({ rejects }) => rejects) ?? run.inherited[0];

function verdictOf(run: JudgedRun): Verdict {
  const { facts } = run;
  if (facts.declaredVerdict !== undefined) return facts.declaredVerdict;
  // A verdict needs a result, whatever the rules say.
  if (firstRejection(run) || !facts.hasResult) return 'rejected';
  return isSynthesis(facts) ? 'synthesis' : 'formal';
}

function checkProject(
  project: Project,
  runs: readonly RunSummary[],
): Pick<Judgement, 'faults' | 'unchecked'> {
  const faults: ProjectFault[] = [];
  const unchecked: string[] = [];
  for (const rule of PROJECT_RULES) {
    const outcome = project.waivesRegistry ? UNCHECKED : rule.check(project, runs);
    if (outcome === UNCHECKED) unchecked.push(rule.id);
    for (const problem of problemsOf(outcome))
      faults.push({ ...problem, ruleId: rule.id, rejects: problem.rejectsRun !== undefined });
  }
  return { faults, unchecked };
}

/** Applies the project's rules and those that compare runs, and decides every verdict. No config reaches here. */
export function judge(
  project: Project,
  checked: readonly CheckedRun[],
  reader?: RunReader,
): Judgement {
  const facts = checked.map((run) => run.facts);
  const { faults, unchecked } = checkProject(project, facts);
  const rejecting = faults.filter(({ rejects }) => rejects);
  const partlyUnchecked = [...project.artifacts.values()].some(
    ({ state }) => state === 'unreachable',
  )
    ? PROJECT_RULES
    : NONE;

  const runs = new Map<string, JudgedRun>();
  for (const run of checked) {
    const isJudged = run.facts.declaredVerdict === undefined || run.facts.inQuestion;
    const more = partlyUnchecked
      .filter((rule) => rule.isUncheckedFor?.(run.facts, project))
      .map(({ id }) => id);
    runs.set(run.facts.path, {
      facts: run.facts,
      detail: run.detail,
      faults: [...run.faults],
      unchecked:
        isJudged && unchecked.length + more.length > 0
          ? [...unchecked, ...more, ...run.unchecked]
          : run.unchecked,
      inherited:
        run.facts.declaredVerdict === undefined && rejecting.length > 0
          ? rejecting.filter((fault) => fault.rejectsRun!(run.facts))
          : NONE,
      verdict: 'rejected',
    });
  }

  const judged = (run: RunSummary): JudgedRun => runs.get(run.path)!;
  const tree = treeOf(
    project,
    facts,
    {
      verdictOf: (run) => verdictOf(judged(run)),
      causeOf: (run) => firstRejection(judged(run)) ?? judged(run).faults[0],
    },
    reader,
  );
  for (const rule of TREE_RULES) {
    rule.check(facts.filter(rule.applies), tree, (facts, problem) => {
      judged(facts).faults.push({
        ...problem,
        ruleId: rule.id,
        rejects: problem.rejects ?? rule.level === 'reject',
      });
    });
  }
  for (const run of runs.values()) run.verdict = verdictOf(run);
  return { project, faults, unchecked, runs, tree };
}
