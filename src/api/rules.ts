import { UsageError } from '../common/errors.js';
import { quote } from '../common/text.js';
import { didYouMean } from '../messages/nearest.js';
import { RULE_IDS } from '../model/rule-ids.js';
import type { RuleInfo } from '../model/rule-info.js';
import { describeRule } from '../report/rule-info.js';
import { RULES, ruleNamed } from '../rules/index.js';

export const rules = (): RuleInfo[] => RULES.map(describeRule);

export function explain(ruleId: string): RuleInfo {
  const rule = ruleNamed(ruleId);
  if (rule) return describeRule(rule);
  const hint = didYouMean(ruleId, RULE_IDS) || ' `ccpelint rules` lists them.';
  throw new UsageError(`There is no rule ${quote(ruleId)}.${hint}`);
}
