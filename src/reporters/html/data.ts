import type { ItemStatus } from '../../model/answers.js';
import type { Severity } from '../../model/report.js';
import type { Verdict } from '../../model/vocabulary.js';

export interface PageFinding {
  severity: Severity;
  ruleId: string;
  message: string;
  /** This is an index into `helps`. */
  help: number;
  location: string;
  excerpt?: [before: string, marked: string, after: string];
  related: string[];
}

export interface PageRun {
  path: string;
  participant: string;
  run: string;
  mode: string;
  verdict: Verdict;
  reasons: string[];
  corroboration?: string;
  /** These are the indexes of the runs that it takes as input. */
  inputs: number[];
  findings: PageFinding[];
  /** This has one digit for each item of `checklist`, which is an index into `ITEM_STATUSES`. */
  checks: string;
}

/** The page's script gets this data. It shows every string in it as text, never as markup. */
export interface PageData {
  totals: string;
  runs: PageRun[];
  projectFindings: PageFinding[];
  checklist: { source: string; text: string }[];
  helps: string[];
}

export const ITEM_STATUSES: readonly ItemStatus[] = [
  'passed',
  'failed',
  'not-applicable',
  'unchecked',
];
