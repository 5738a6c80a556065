import { VERSION } from '../common/version.js';
import type { Place } from '../model/place.js';
import { errorsAndWarnings } from './findings.js';
import { fingerprinter } from './fingerprints.js';
import type { Reporter } from './reporter.js';
import { jsonText, visible } from './safe-text.js';

/** GitHub refuses a file with more. */
const MAX_RESULTS = 25_000;

/** In a SARIF message `[…](…)` is a link and `{0}` a placeholder. */
const messageOf = (text: string): { text: string } => ({
  text: visible(text).replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&'),
});

const uriOf = (path: string): string => {
  const encoded = Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');
  return /^[A-Z]:\//.test(path) ? `file:///${encoded.replace('%3A', ':')}` : encoded;
};

export const sarif: Reporter = ({ findings }, context) => {
  const rules = context.rules();
  const fingerprintOf = fingerprinter(context);
  const physicalLocation = ({ file, line, column, endLine, endColumn }: Place): object => ({
    artifactLocation: { uri: uriOf(context.inRepository(file)) },
    region: { startLine: line, startColumn: column, endLine, endColumn },
  });
  const kept =
    findings.length > MAX_RESULTS
      ? errorsAndWarnings(findings).flat().slice(0, MAX_RESULTS)
      : findings;
  const leftOut = {
    level: 'warning',
    message: {
      text: `${findings.length - kept.length} more findings were left out; errors were kept first.`,
    },
  };

  const driver = {
    name: 'ccpelint',
    version: VERSION,
    rules: rules.map(({ id, level, summary, why, remedy }) => ({
      id,
      shortDescription: { text: summary },
      fullDescription: { text: `${summary} ${why}` },
      help: { text: remedy },
      defaultConfiguration: { level: level === 'warning' ? 'warning' : 'error' },
    })),
  };
  const results = kept.map((finding) => ({
    ruleId: finding.ruleId,
    ruleIndex: rules.findIndex(({ id }) => id === finding.ruleId),
    level: finding.severity,
    message: messageOf(`${finding.message} ${finding.help}`),
    locations: [{ physicalLocation: physicalLocation(finding) }],
    relatedLocations: finding.related.map((place, id) => ({
      id,
      physicalLocation: physicalLocation(place),
      message: messageOf(place.message),
    })),
    partialFingerprints: { primaryLocationLineHash: fingerprintOf(finding) },
  }));
  const invocations = [
    { executionSuccessful: true, toolExecutionNotifications: kept === findings ? [] : [leftOut] },
  ];
  return jsonText({
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, columnKind: 'utf16CodeUnits', invocations, results }],
  });
};
