import type { Finding } from '../model/finding.js';
import type { TouchedResult } from '../model/history.js';
import { RULES } from '../rules/index.js';
import { RuleResults } from './findings.js';

const CHANGE_RULES = RULES.filter((rule) => rule.scope === 'change');

/** Applies the rules that compare a result with its history. They change no verdict. */
export function checkChange(touched: TouchedResult): Finding[] {
  const results = new RuleResults(touched.fallback);
  for (const rule of CHANGE_RULES) results.add(rule, () => rule.check(touched));
  return results.findings;
}
