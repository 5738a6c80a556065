import type { Report, ReportedFinding } from '../model/report.js';
import type { Verdict } from '../model/vocabulary.js';
import { isAccepted } from '../queries/words.js';
import { errorsAndWarnings, findingsByRun } from './findings.js';
import type { Reporter } from './reporter.js';
import { escapeXml } from './safe-text.js';
import { findingLine } from './wording.js';

/** A test case stands for one run, or for the project, which has no verdict. */
interface TestCase {
  name: string;
  group: string;
  verdict?: Verdict;
  errors: ReportedFinding[];
  warnings: ReportedFinding[];
}

function testCasesOf({ runs, findings }: Report): TestCase[] {
  const byRun = findingsByRun(findings);
  const cases = runs.map(({ path, participantId, verdict }): TestCase => {
    const [errors, warnings] = errorsAndWarnings(byRun.get(path) ?? []);
    return { name: path, group: participantId ?? 'unknown', verdict, errors, warnings };
  });
  const aboutProject = byRun.get(null);
  if (!aboutProject) return cases;
  const [errors, warnings] = errorsAndWarnings(aboutProject);
  return [{ name: 'project', group: 'project', errors, warnings }, ...cases];
}

const hasFailed = ({ errors }: TestCase): boolean => errors.length > 0;

const isSkipped = ({ errors, verdict }: TestCase): boolean =>
  errors.length === 0 && verdict !== undefined && !isAccepted(verdict);

const described = (findings: ReportedFinding[]): string =>
  findings.map((finding) => escapeXml(`${findingLine(finding)} ${finding.help}`)).join('\n');

function outcomeXml(testCase: TestCase): string {
  const { verdict, errors } = testCase;
  const [first] = errors;
  if (!first) return isSkipped(testCase) ? `<skipped message="${verdict}"/>` : '';
  const message = escapeXml(verdict ? `${verdict}: ${first.message}` : first.message);
  return `<failure type="${first.ruleId}" message="${message}">${described(errors)}</failure>`;
}

function testCaseXml(testCase: TestCase): string {
  const { name, group, warnings } = testCase;
  const attributes = `classname="ccpelint.${escapeXml(group)}" name="${escapeXml(name)}"`;
  const output = warnings.length > 0 ? `<system-out>${described(warnings)}</system-out>` : '';
  return `    <testcase ${attributes}>${outcomeXml(testCase)}${output}</testcase>`;
}

/** A run's test case fails if it has errors, and is skipped if it has none but is not accepted. */
export const junit: Reporter = (report) => {
  const cases = testCasesOf(report);
  const failures = cases.filter(hasFailed).length;
  const totals = `name="ccpelint" tests="${cases.length}" failures="${failures}" errors="0"`;
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites ${totals}>`,
    `  <testsuite ${totals} skipped="${cases.filter(isSkipped).length}">`,
    ...cases.map(testCaseXml),
    '  </testsuite>',
    '</testsuites>',
  ];
  return `${lines.join('\n')}\n`;
};
