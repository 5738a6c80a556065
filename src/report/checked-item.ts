// The checklist, the preflight and the environment check are all lists of these items.
import type { CheckedItem, ItemStatus } from '../model/answers.js';
import type { Finding } from '../model/finding.js';
import type { ShowPath } from '../model/place.js';
import type { RuleId } from '../model/rule-ids.js';
import { briefFindingOf } from './results.js';

interface Item {
  source: string;
  text: string;
  /** These rules answer the item, whether or not they found anything. */
  rules: readonly RuleId[];
  findings: readonly Finding[];
  statusWithoutFindings: ItemStatus;
}

export function checkedItemOf(item: Item, show: ShowPath): CheckedItem {
  const { source, text, rules, findings } = item;
  return {
    source,
    text,
    status: findings.length > 0 ? 'failed' : item.statusWithoutFindings,
    rules: [...new Set([...rules, ...findings.map(({ ruleId }) => ruleId)])],
    problems: findings.map((finding) => briefFindingOf(finding, show)),
  };
}

/** A finding that names no field is about all of them, and so is an item that names none. */
export function isAbout({ about }: Finding, keys: readonly string[] | undefined): boolean {
  return !keys || !about || about.some((key) => keys.includes(key));
}
