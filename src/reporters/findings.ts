import { addTo } from '../common/collections.js';
import type { ReportedFinding, Severity } from '../model/report.js';

/** Groups findings by run. Those about the project stand under null. */
export function findingsByRun(
  findings: readonly ReportedFinding[],
): Map<string | null, ReportedFinding[]> {
  const byRun = new Map<string | null, ReportedFinding[]>();
  for (const finding of findings) addTo(byRun, finding.run, finding);
  return byRun;
}

export function errorsAndWarnings(
  findings: readonly ReportedFinding[],
): [errors: ReportedFinding[], warnings: ReportedFinding[]] {
  const having = (wanted: Severity): ReportedFinding[] =>
    findings.filter(({ severity }) => severity === wanted);
  return [having('error'), having('warning')];
}
