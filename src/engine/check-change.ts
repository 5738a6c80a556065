import type { Finding } from '../model/finding.js';
import type { TouchedResult } from '../model/history.js';
import { RULES } from '../rules/index.js';
import { RuleResults } from './findings.js';

/** Applies the rules that compare a result with its history. They change no verdict. */
export function checkChange(touched: TouchedResult): Finding[] {
  const results = new RuleResults(touched.fallback);
  for (const rule of RULES) {
    if (rule.scope !== 'run') continue;
    results.add(rule, () => {
      const draft = rule.checkChange?.(touched);
      return draft && { ...draft, level: 'error' };
    });
  }
  return results.findings;
}
