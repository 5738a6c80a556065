import { guaranteed } from '../common/errors.js';
import { placeAt } from '../common/places.js';
import type { Finding } from '../model/finding.js';
import type { Project } from '../model/project.js';
import type { RuleId } from '../model/rule-ids.js';
import type { RunSummary } from '../model/run-summary.js';
import type { Verdict } from '../model/vocabulary.js';
import { isSynthesis } from '../queries/run-kinds.js';
import { RULES, hasNeed } from '../rules/index.js';
import { UNCHECKED } from '../rules/outcome.js';
import type { TreeRule } from '../rules/rule.js';
import type { Tree } from '../rules/tree.js';
import type { CheckedRun } from './check-run.js';
import { RuleResults, findingOf, internalFaultOf, rejects } from './findings.js';
import { Lineage } from './reliance/lineage.js';
import { type RunRereader, treeOf } from './tree.js';

export interface JudgedRun extends CheckedRun {
  verdict: Verdict;
  /** These findings are about the project, and reject this run. */
  inherited: Finding[];
}

export interface Judgement {
  project: Project;
  /** These are the findings and the unchecked rules of the project, not those of its runs. */
  findings: Finding[];
  unchecked: RuleId[];
  runs: Map<string, JudgedRun>;
  tree: Tree;
  lineage: Lineage;
}

const PROJECT_RULES = RULES.filter((rule) => rule.scope === 'project');
const TREE_RULES = RULES.filter((rule) => rule.scope === 'tree');
const VERDICTS_LAST = [
  ...TREE_RULES.filter(({ restsOnVerdicts }) => !restsOnVerdicts),
  ...TREE_RULES.filter(({ restsOnVerdicts }) => restsOnVerdicts),
];

export function judgedRunAt({ runs }: Pick<Judgement, 'runs'>, path: string): JudgedRun {
  return guaranteed(runs.get(path), path);
}

export const rejectionsOf = ({ summary, findings, inherited }: JudgedRun): Finding[] => [
  ...findings.filter((finding) => rejects(finding, summary)),
  ...inherited,
];

function verdictOf(run: JudgedRun): Verdict {
  const { summary } = run;
  if (summary.declaredVerdict !== undefined) return summary.declaredVerdict;
  // No run is accepted without a result, whatever the rules say.
  if (!summary.hasResult || rejectionsOf(run).length > 0) return 'rejected';
  return isSynthesis(summary) ? 'synthesis' : 'formal';
}

function checkProject(project: Project, runs: readonly RunSummary[]): RuleResults {
  const results = new RuleResults(
    project.registry?.start ?? runs[0]?.anchor ?? placeAt(project.root),
  );
  for (const rule of PROJECT_RULES) {
    const isWaived = project.waivesRegistry && hasNeed(rule, 'registry');
    results.add(rule, () => (isWaived ? UNCHECKED : rule.check(project, runs)));
  }
  return results;
}

/** Returns a run with its share of the project's results. The cached run stays as it is. */
function withProjectResults(run: CheckedRun, project: Project, ofProject: RuleResults): JudgedRun {
  const { summary } = run;
  const ofRun = new RuleResults(summary.anchor);
  for (const rule of PROJECT_RULES) {
    const { isUncheckedFor } = rule;
    if (!isUncheckedFor) continue;
    ofRun.add(rule, () => (isUncheckedFor(summary, project) ? UNCHECKED : undefined));
  }
  const isOpen = summary.declaredVerdict === undefined;
  return {
    summary,
    detail: run.detail,
    findings: [...run.findings, ...ofRun.findings],
    unchecked:
      isOpen || summary.mayBeEvidence
        ? [...ofProject.unchecked, ...ofRun.unchecked, ...run.unchecked]
        : run.unchecked,
    inherited: isOpen ? ofProject.findings.filter((finding) => rejects(finding, summary)) : [],
    verdict: 'rejected',
  };
}

function compareRuns(rule: TreeRule, judgement: Judgement): void {
  const { tree, runs } = judgement;
  try {
    rule.check(tree.runs.filter(rule.applies), tree, ({ path }, draft) => {
      judgedRunAt(judgement, path).findings.push(findingOf(rule, draft));
    });
  } catch (error) {
    // Nothing tells which runs the rule had not reached, so none of them has passed it.
    for (const { summary, findings } of runs.values()) {
      if (summary.mayBeEvidence) findings.push(internalFaultOf(rule, summary.anchor, error));
    }
  }
}

/** Applies the rules of the project and the tree, and decides every verdict, without a config. */
export function judge(
  project: Project,
  checked: readonly CheckedRun[],
  rereader?: RunRereader,
): Judgement {
  const summaries = checked.map(({ summary }) => summary);
  const ofProject = checkProject(project, summaries);
  const runs = new Map<string, JudgedRun>();
  for (const run of checked)
    runs.set(run.summary.path, withProjectResults(run, project, ofProject));

  const soFar: Pick<Tree, 'verdictOf' | 'mainFindingOf'> = {
    verdictOf: ({ path }) => verdictOf(judgedRunAt({ runs }, path)),
    mainFindingOf({ path }) {
      const run = judgedRunAt({ runs }, path);
      return rejectionsOf(run)[0] ?? run.findings[0];
    },
  };
  const tree = treeOf(project, summaries, soFar, rereader);
  const { findings, unchecked } = ofProject;
  const judgement = { project, findings, unchecked, runs, tree, lineage: new Lineage(tree) };
  for (const rule of VERDICTS_LAST) compareRuns(rule, judgement);
  for (const run of runs.values()) run.verdict = verdictOf(run);
  return judgement;
}
