// The build writes by-id.js, which imports one file for each id in model/rule-ids.ts.
import type { RuleId } from '../model/rule-ids.js';
import type { Rule } from './rule.js';

export declare const RULE_BY_ID: Readonly<Record<RuleId, Rule>>;
