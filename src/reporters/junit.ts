import type { ReportedFinding } from '../model/report.js';
import { isAccepted } from '../queries/words.js';
import { errorsAndWarnings, findingsByRun } from './findings.js';
import type { Reporter } from './reporter.js';
import { escapeXml } from './safe-text.js';
import { locationOf } from './wording.js';

const described = (findings: ReportedFinding[]): string =>
  findings
    .map((finding) =>
      escapeXml(
        `${locationOf(finding)}: ${finding.severity}: ${finding.message} [${finding.ruleId}] ${finding.help}`,
      ),
    )
    .join('\n');

/** One test case for each run: failed if it has errors, skipped if it has none and is still not accepted. */
export const junit: Reporter = ({ runs, findings }) => {
  const byRun = findingsByRun(findings);
  const subjects = [
    ...(byRun.has(null)
      ? [{ name: 'project', group: 'project', verdict: undefined, findings: byRun.get(null)! }]
      : []),
    ...runs.map(({ path, participantId, verdict }) => ({
      name: path,
      group: participantId ?? 'unknown',
      verdict,
      findings: byRun.get(path) ?? [],
    })),
  ];

  const counts = { failures: 0, skipped: 0 };
  const cases = subjects.map(({ name, group, verdict, findings: own }) => {
    const [errors, warnings] = errorsAndWarnings(own);
    const parts: string[] = [];
    if (errors[0]) {
      counts.failures++;
      parts.push(
        `<failure type="${errors[0].ruleId}" message="${escapeXml(`${verdict ? `${verdict}: ` : ''}${errors[0].message}`)}">${described(errors)}</failure>`,
      );
    } else if (verdict && !isAccepted(verdict)) {
      counts.skipped++;
      parts.push(`<skipped message="${verdict}"/>`);
    }
    if (warnings[0]) parts.push(`<system-out>${described(warnings)}</system-out>`);
    return `    <testcase classname="ccpelint.${escapeXml(group)}" name="${escapeXml(name)}">${parts.join('')}</testcase>\n`;
  });
  const totals = `name="ccpelint" tests="${cases.length}" failures="${counts.failures}" errors="0"`;
  return `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totals}>\n  <testsuite ${totals} skipped="${counts.skipped}">\n${cases.join('')}  </testsuite>\n</testsuites>\n`;
};
