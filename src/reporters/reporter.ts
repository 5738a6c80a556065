import type { CheckedItem } from '../model/answers.js';
import type { Report } from '../model/report.js';
import type { RuleInfo } from '../model/rule-info.js';

/** A reporter may ask for these things beyond the report. */
export interface ReportContext {
  color: boolean;
  quiet: boolean;
  sourceLine: (file: string, line: number) => string | undefined;
  /** Makes a report's path relative to the repository, as CI services want it. */
  inRepository: (file: string) => string;
  sha256: (text: string) => string;
  /** The config leaves out this many of the runs that were asked about. */
  ignoredRuns: number;
  checklists: () => Map<string, CheckedItem[]>;
  rules: () => RuleInfo[];
}

export type Reporter = (report: Report, context: ReportContext) => string;
