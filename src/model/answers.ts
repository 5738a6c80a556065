import type { Cause, RunResult } from './report.js';
import type { Verdict } from './vocabulary.js';

export type ItemStatus = 'passed' | 'failed' | 'not-applicable' | 'unchecked';

/** One line of a checklist, a preflight or an environment check. */
export interface CheckedItem {
  /** The clause that asks for it. */
  source: string;
  text: string;
  status: ItemStatus;
  /** The rules that answer it. */
  rules: string[];
  problems: Cause[];
}

export interface Checklist {
  version: 1;
  run: string;
  verdict: Verdict;
  items: CheckedItem[];
}

export interface Preflight {
  version: 1;
  run: string;
  status: 'ready' | 'not_ready' | 'blocked_missing_canonical_artifact';
  items: CheckedItem[];
}

export interface Diagnosis {
  version: 1;
  project: string;
  ok: boolean;
  items: CheckedItem[];
}

export interface GateAnswer {
  version: 1;
  passed: boolean;
  runs: (RunResult & { accepted: boolean })[];
  /** Required participants that have no formal run among those asked about. */
  missingParticipants: string[];
}
