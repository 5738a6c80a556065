import { RULE_IDS, type RuleId } from '../model/rule-ids.js';
import { RULE_BY_ID } from './by-id.js';
import type { Need, Rule } from './rule.js';

export const RULES: readonly Rule[] = RULE_IDS.map((id) => RULE_BY_ID[id]);

/** Returns the rule that a user or a stored file names, if there is one. */
export const ruleNamed = (name: string): Rule | undefined =>
  Object.hasOwn(RULE_BY_ID, name) ? RULE_BY_ID[name as RuleId] : undefined;

export const hasNeed = ({ needs }: Rule, need: Need): boolean => needs?.includes(need) ?? false;
