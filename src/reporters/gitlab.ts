import { fingerprinter } from './fingerprints.js';
import type { Reporter } from './reporter.js';
import { jsonText } from './safe-text.js';

/** Writes a GitLab Code Quality report. */
export const gitlab: Reporter = ({ findings }, context) => {
  const fingerprintOf = fingerprinter(context);
  return jsonText(
    findings.map((finding) => ({
      description: `${finding.message} ${finding.help}`,
      check_name: finding.ruleId,
      fingerprint: fingerprintOf(finding),
      severity: finding.severity === 'error' ? 'major' : 'minor',
      location: { path: context.inRepository(finding.file), lines: { begin: finding.line } },
    })),
  );
};
