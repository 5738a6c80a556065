import { VERSION } from '../common/version.js';
import type { Place } from '../model/place.js';
import type { ReportedFinding } from '../model/report.js';
import type { RuleInfo } from '../model/rule-info.js';
import { errorsAndWarnings } from './findings.js';
import type { ReportContext, Reporter } from './reporter.js';
import { jsonText, visible } from './safe-text.js';

/** GitHub refuses a file with more results than this. */
const MAX_RESULTS = 25_000;
const BRACKETS = /[[\]]/g;
const BRACES = /[{}]/g;
const DRIVE = /^[A-Z]:\//;

/** Escapes a message, since SARIF reads `[…](…)` as a link and `{0}` as a placeholder. */
const sarifMessage = (text: string): { text: string } => ({
  text: visible(text).replace(BRACKETS, '\\$&').replace(BRACES, '$&$&'),
});

function uriOf(path: string): string {
  // The trip through UTF-8 replaces lone surrogates, on which `encodeURIComponent` throws.
  const encoded = Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
  return DRIVE.test(path) ? `file:///${encoded.replace('%3A', ':')}` : encoded;
}

const descriptorOf = ({ id, level, summary, why, remedy }: RuleInfo): object => ({
  id,
  shortDescription: { text: summary },
  fullDescription: { text: `${summary} ${why}` },
  help: { text: remedy },
  defaultConfiguration: { level: level === 'warning' ? 'warning' : 'error' },
});

function resultsOf(
  findings: ReportedFinding[],
  rules: RuleInfo[],
  context: ReportContext,
): object[] {
  const physicalLocation = ({ file, line, column, endLine, endColumn }: Place): object => ({
    artifactLocation: { uri: uriOf(context.inRepository(file)) },
    region: { startLine: line, startColumn: column, endLine, endColumn },
  });
  return findings.map((finding) => ({
    ruleId: finding.ruleId,
    ruleIndex: rules.findIndex(({ id }) => id === finding.ruleId),
    level: finding.severity,
    message: sarifMessage(`${finding.message} ${finding.help}`),
    locations: [{ physicalLocation: physicalLocation(finding) }],
    relatedLocations: finding.related.map((place, id) => ({
      id,
      physicalLocation: physicalLocation(place),
      message: sarifMessage(place.message),
    })),
  }));
}

function notificationsOf(leftOut: number): object[] {
  if (leftOut === 0) return [];
  const text = `${leftOut} more findings were left out; errors were kept first.`;
  return [{ level: 'warning', message: { text } }];
}

export const sarif: Reporter = ({ findings }, context) => {
  const rules = context.rules();
  const kept =
    findings.length > MAX_RESULTS
      ? errorsAndWarnings(findings).flat().slice(0, MAX_RESULTS)
      : findings;
  const driver = { name: 'ccpelint', version: VERSION, rules: rules.map(descriptorOf) };
  const results = resultsOf(kept, rules, context);
  const toolExecutionNotifications = notificationsOf(findings.length - kept.length);
  const invocations = [{ executionSuccessful: true, toolExecutionNotifications }];
  return jsonText({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, columnKind: 'utf16CodeUnits', invocations, results }],
  });
};
