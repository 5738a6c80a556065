import type { ItemStatus } from '../../model/answers.js';
import type { Severity } from '../../model/report.js';
import type { Verdict } from '../../model/vocabulary.js';

export interface PageFinding {
  severity: Severity;
  ruleId: string;
  message: string;
  /** An index into `helps`. */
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
  /** Indexes of the runs that it takes as input. */
  inputs: number[];
  findings: PageFinding[];
  /** For each item of `checklist`, an index into `ITEM_STATUSES`. */
  checks: string;
}

/** What the page's script gets. All text in it is shown with `textContent`, never as markup. */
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
