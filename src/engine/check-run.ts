import { messageOf } from '../common/errors.js';
import type { Fact } from '../model/answers.js';
import type { Project } from '../model/project.js';
import type { RunSummary } from '../model/run-summary.js';
import type { Run } from '../model/run.js';
import { isOpenlyNotEvidence } from '../queries/run-kinds.js';
import { RULES } from '../rules/index.js';
import { type Outcome, type Problem, type RunRule, UNCHECKED } from '../rules/rule.js';
import { countedFactsOf } from './run-account.js';
import { summaryOf } from './run-summary.js';

/** A problem with the rule that found it. `rejects` is settled. */
export interface Fault extends Problem {
  ruleId: string;
  rejects: boolean;
}

/** A run after the rules that look at it alone. */
export interface CheckedRun {
  facts: RunSummary;
  faults: Fault[];
  unchecked: string[];
  /** Kept only for a checklist: the rules that applied, and the facts that the records give. */
  detail?: { applied: string[]; facts: Fact[] };
}

const RUN_RULES = RULES.filter((rule) => rule.scope === 'run');

export const problemsOf = <Found>(outcome: Outcome<Found>): Found[] =>
  outcome === undefined || outcome === UNCHECKED
    ? []
    : Array.isArray(outcome)
      ? outcome
      : [outcome];

/** Whether a rule has anything to say about a run; `unchecked` if it may have, and that cannot be told here. */
function standingOfRule(rule: RunRule, run: Run, project: Project): boolean | typeof UNCHECKED {
  if (rule.stage === 'always') return true;
  if (isOpenlyNotEvidence(run)) return false;
  // One fault, one finding: the file that cannot be read may hold what the other rules would miss.
  if (run.unreadable.length > 0) return UNCHECKED;
  if (rule.stage === 'result' && !run.hasResult) return false;
  if (rule.needsRegistry && project.waivesRegistry) return UNCHECKED;
  return rule.applies?.(run, project) ?? true;
}

export function detailOf(run: Run, project: Project): CheckedRun['detail'] {
  const applied = RUN_RULES.filter((rule) => standingOfRule(rule, run, project) === true).map(
    ({ id }) => id,
  );
  return { applied, facts: countedFactsOf(run) };
}

export function checkRun(
  run: Run,
  project: Project,
  rules: readonly RunRule[] = RUN_RULES,
): CheckedRun {
  const faults: Fault[] = [];
  const unchecked: string[] = [];
  for (const rule of rules) {
    try {
      const declaredVerdict = standingOfRule(rule, run, project);
      const outcome =
        declaredVerdict === true ? rule.check(run, project) : declaredVerdict || undefined;
      if (outcome === undefined) continue;
      if (outcome === UNCHECKED) unchecked.push(rule.id);
      for (const problem of problemsOf(outcome))
        faults.push({
          ...problem,
          ruleId: rule.id,
          rejects: rule.level === 'reject' && !problem.isMinor,
        });
    } catch (error) {
      // A rule that throws has not passed, whatever its level.
      const message = `ccpelint failed while checking ${rule.id} (${messageOf(error)}), so the run cannot be accepted.`;
      faults.push({
        place: run.anchor,
        message,
        help: 'This is a fault in ccpelint; please report it.',
        ruleId: 'unreadable-file',
        rejects: true,
      });
    }
  }
  return { facts: summaryOf(run), faults, unchecked };
}
