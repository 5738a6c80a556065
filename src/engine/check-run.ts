import type { Fact } from '../model/answers.js';
import type { Finding } from '../model/finding.js';
import type { Project } from '../model/project.js';
import type { RuleId } from '../model/rule-ids.js';
import type { RunSummary } from '../model/run-summary.js';
import type { Run } from '../model/run.js';
import { isOpenlyNotEvidence } from '../queries/run-kinds.js';
import { RULES, hasNeed } from '../rules/index.js';
import { UNCHECKED } from '../rules/outcome.js';
import type { RunRule } from '../rules/rule.js';
import { countedFactsOf } from './facts.js';
import { RuleResults } from './findings.js';
import { summaryOf } from './run-summary.js';

/** This is a run after the rules that look at it alone. */
export interface CheckedRun {
  summary: RunSummary;
  findings: Finding[];
  unchecked: RuleId[];
  /** This is kept only for a checklist: the rules that applied, and the facts on record. */
  detail?: { applied: RuleId[]; facts: Fact[] };
}

const RUN_RULES = RULES.filter((rule) => rule.scope === 'run');

/** Tells whether a rule applies to a run, or that this cannot be told here. */
function appliesTo(rule: RunRule, run: Run, project: Project): boolean | typeof UNCHECKED {
  if (rule.when === 'always') return true;
  if (isOpenlyNotEvidence(run)) return false;
  // A file that cannot be read may hold what the other rules miss, so only that is reported.
  if (run.unreadable.length > 0) return UNCHECKED;
  if (rule.when === 'with-result' && !run.hasResult) return false;
  if (project.waivesRegistry && hasNeed(rule, 'registry')) return UNCHECKED;
  return rule.applies?.(run, project) ?? true;
}

export function checkRun(run: Run, project: Project, keepsDetail = false): CheckedRun {
  const results = new RuleResults(run.anchor);
  const applied: RuleId[] = [];
  for (const rule of RUN_RULES) {
    results.add(rule, () => {
      const applies = appliesTo(rule, run, project);
      if (applies === UNCHECKED) return UNCHECKED;
      if (!applies) return undefined;
      applied.push(rule.id);
      return rule.check(run, project);
    });
  }
  return {
    summary: summaryOf(run),
    findings: results.findings,
    unchecked: results.unchecked,
    detail: keepsDetail ? { applied, facts: countedFactsOf(run) } : undefined,
  };
}
