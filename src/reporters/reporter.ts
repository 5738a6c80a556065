import type { CheckedItem } from '../model/answers.js';
import type { Report } from '../model/report.js';
import type { RuleInfo } from '../model/rule-info.js';

/** What a reporter may ask for beyond the report. */
export interface ReportContext {
  color: boolean;
  quiet: boolean;
  sourceLine: (file: string, line: number) => string | undefined;
  /** A report's path as CI services want it: relative to the repository. */
  inRepository: (file: string) => string;
  sha256: (text: string) => string;
  /** How many of the runs asked about the config leaves out. */
  ignoredRuns: number;
  checklists: () => Map<string, CheckedItem[]>;
  rules: () => RuleInfo[];
}

export type Reporter = (report: Report, context: ReportContext) => string;
