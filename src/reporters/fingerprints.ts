import type { ReportedFinding } from '../model/report.js';
import type { ReportContext } from './reporter.js';

/** Gives each finding an id that is unique in its report, and stays when lines shift. */
export function fingerprinter({
  sourceLine,
  inRepository,
  sha256,
}: ReportContext): (finding: ReportedFinding) => string {
  const seen = new Map<string, number>();
  return ({ ruleId, file, line }) => {
    const hash = sha256(
      [ruleId, inRepository(file), sourceLine(file, line)?.trim()].join('\n'),
    ).slice(0, 32);
    seen.set(hash, (seen.get(hash) ?? 0) + 1);
    return `${hash}:${seen.get(hash)}`;
  };
}
