import { addTo } from '../common/collections.js';
import type { JudgedRun, Judgement } from '../engine/judge.js';
import type { CheckedItem, Fact, ItemStatus } from '../model/answers.js';
import {
  CHECKLIST_ITEMS,
  type ChecklistItem,
  type ChecklistItemId,
  PACKET_CHECKLIST,
  SETUP_CHECKLIST,
} from '../model/checklist.js';
import type { ShowPath } from '../model/place.js';
import { hasUsableRegistry } from '../queries/projects.js';
import { RULES } from '../rules/index.js';
import type { Rule } from '../rules/rule.js';
import { consumerSetup, packetProtocol } from '../rules/shared/basis.js';
import { checkedItemOf, isAbout } from './checked-item.js';
import { withShownFile } from './results.js';

const LISTS = [
  { source: packetProtocol('12'), ids: PACKET_CHECKLIST },
  { source: consumerSetup('16'), ids: SETUP_CHECKLIST },
];

const rulesByItem = new Map<ChecklistItemId, Rule[]>();
for (const role of ['decides', 'fails'] as const) {
  for (const rule of RULES)
    for (const id of rule.checklist?.[role] ?? []) addTo(rulesByItem, id, rule);
}

function statusWithoutFindings(
  { field }: ChecklistItem,
  decider: Rule | undefined,
  { summary, unchecked, detail }: JudgedRun,
  judgement: Judgement,
): ItemStatus {
  if (!decider || !detail) return 'unchecked';
  if (unchecked.includes(decider.id) || judgement.unchecked.includes(decider.id))
    return 'unchecked';
  const { project } = judgement;
  const special = decider.checklist?.statusFor?.(summary, project);
  if (special) return special;
  if (decider.scope !== 'run') return hasUsableRegistry(project) ? 'passed' : 'unchecked';
  const isStated = !field || detail.facts.some((fact) => fact.field === field);
  return isStated && detail.applied.includes(decider.id) ? 'passed' : 'not-applicable';
}

function factsFor({ field, shows }: ChecklistItem, { detail }: JudgedRun): Fact[] {
  const fields = shows ?? (field ? [field] : []);
  return fields.flatMap((shown) => detail?.facts.filter((fact) => fact.field === shown) ?? []);
}

/** Answers both of the protocol's checklists for a run that was checked with its detail. */
export function checklistOf(run: JudgedRun, judgement: Judgement, show: ShowPath): CheckedItem[] {
  // A finding about the project that rejects only other participants' runs is not this run's.
  const ofProject = judgement.findings.filter(
    ({ rejectsRun }) => rejectsRun?.(run.summary) ?? true,
  );
  const findings = [...run.findings, ...ofProject];
  const answer = (id: ChecklistItemId, source: string): CheckedItem => {
    const item: ChecklistItem = CHECKLIST_ITEMS[id];
    const answering = rulesByItem.get(id) ?? [];
    const rules = answering.map((rule) => rule.id);
    const keys = item.field ? [item.field] : item.about;
    const checked = checkedItemOf(
      {
        source,
        text: item.text,
        rules,
        findings: findings.filter((each) => rules.includes(each.ruleId) && isAbout(each, keys)),
        statusWithoutFindings: statusWithoutFindings(item, answering[0], run, judgement),
      },
      show,
    );
    return { ...checked, facts: factsFor(item, run).map((fact) => withShownFile(fact, show)) };
  };
  return LISTS.flatMap(({ source, ids }) => ids.map((id) => answer(id, source)));
}
