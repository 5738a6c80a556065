import { addTo } from '../common/collections.js';
import type { Finding, Severity } from '../model/report.js';

/** The findings of each run, with the project's under null. */
export function findingsByRun(findings: readonly Finding[]): Map<string | null, Finding[]> {
  const byRun = new Map<string | null, Finding[]>();
  for (const finding of findings) addTo(byRun, finding.run, finding);
  return byRun;
}

export function errorsAndWarnings(
  findings: readonly Finding[],
): [errors: Finding[], warnings: Finding[]] {
  const having = (wanted: Severity): Finding[] =>
    findings.filter(({ severity }) => severity === wanted);
  return [having('error'), having('warning')];
}
