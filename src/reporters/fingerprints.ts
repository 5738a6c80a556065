import type { ReportedFinding } from '../model/report.js';
import type { ReportContext } from './reporter.js';

const HASH_LENGTH = 32;

/** Gives each finding an id that is unique in its report, and stays when lines shift. */
export function fingerprinter({
  sourceLine,
  inRepository,
  sha256,
}: ReportContext): (finding: ReportedFinding) => string {
  const seen = new Map<string, number>();
  return ({ ruleId, file, line }) => {
    const identity = [ruleId, inRepository(file), sourceLine(file, line)?.trim()].join('\n');
    const hash = sha256(identity).slice(0, HASH_LENGTH);
    const occurrence = (seen.get(hash) ?? 0) + 1;
    seen.set(hash, occurrence);
    return `${hash}:${occurrence}`;
  };
}
