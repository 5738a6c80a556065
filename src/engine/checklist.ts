import type { CheckedItem, Fact, ItemStatus } from '../model/answers.js';
import { isSynthesis } from '../queries/run-kinds.js';
import { RULE_BY_ID } from '../rules/index.js';
import type { Fault } from './check-run.js';
import { CHECKLIST, type ChecklistItem } from './checklist-items.js';
import type { JudgedRun, Judgement } from './judge.js';
import { type ShowPath, shownCause } from './results.js';

export const faultsFor = (
  { rules, about }: Pick<ChecklistItem, 'rules' | 'about'>,
  faults: readonly Fault[],
): Fault[] =>
  faults.filter(
    (fault) =>
      rules.includes(fault.ruleId) &&
      (!about || !fault.about || fault.about.some((key) => about.includes(key))),
  );

const factsFor = (
  { field, shows = field ? [field] : [] }: ChecklistItem,
  { detail }: JudgedRun,
): Fact[] => shows.flatMap((shown) => detail?.facts.filter((fact) => fact.field === shown) ?? []);

function statusWithoutFaults(
  { rules: [first], field }: ChecklistItem,
  run: JudgedRun,
  { project, unchecked }: Judgement,
): ItemStatus {
  if (run.unchecked.includes(first!) || unchecked.includes(first!)) return 'unchecked';
  if (RULE_BY_ID.get(first!)!.scope === 'run') {
    const { applied, facts } = run.detail!;
    return applied.includes(first!) && (!field || facts.some((fact) => fact.field === field))
      ? 'passed'
      : 'not-applicable';
  }
  if (first === 'registry-missing') return 'passed';
  if (first === 'artifact-missing') {
    const artifact = project.artifacts.get(run.facts.participantId ?? '');
    if (isSynthesis(run.facts)) return 'not-applicable';
    if (artifact?.text === undefined) return 'unchecked';
  }
  return project.registry && !project.registry.broken ? 'passed' : 'unchecked';
}

/** Answers both of the protocol's checklists from the results of the rules. The run must have its `detail`. */
export function checklistOf(run: JudgedRun, judgement: Judgement, show: ShowPath): CheckedItem[] {
  // A fault in the project that rejects only other participants' runs is not this run's.
  const faults = [
    ...run.faults,
    ...judgement.faults.filter((fault) => fault.rejectsRun?.(run.facts) ?? true),
  ];
  return CHECKLIST.map((item) => {
    const problems = faultsFor(item, faults).map((fault) => shownCause(fault, show));
    const { source, text, rules } = item;
    return {
      source,
      text,
      status: problems.length > 0 ? 'failed' : statusWithoutFaults(item, run, judgement),
      rules,
      problems,
      facts: factsFor(item, run).map((fact) => ({ ...fact, file: show(fact.file) })),
    };
  });
}
