import { UsageError } from '../common/errors.js';
import { quote } from '../common/text.js';
import { type RuleInfo, describeRule } from '../examples/describe.js';
import { didYouMean } from '../messages/nearest.js';
import { RULES, RULE_BY_ID } from '../rules/index.js';

export const rules = (): RuleInfo[] => RULES.map(describeRule);

export function explain(ruleId: string): RuleInfo {
  const rule = RULE_BY_ID.get(ruleId);
  if (rule) return describeRule(rule);
  throw new UsageError(
    `There is no rule ${quote(ruleId)}.${didYouMean(ruleId, RULE_BY_ID.keys()) || ' `ccpelint rules` lists them.'}`,
  );
}
