import type { Place } from './place.js';
import type { BriefFinding, RunResult } from './report.js';
import type { Basis, Nearest } from './statement.js';
import type { Verdict } from './vocabulary.js';

export type ItemStatus = 'passed' | 'failed' | 'not-applicable' | 'unchecked';

/** A fact that a run's records give, and where. */
export interface Fact extends Place {
  field: string;
  value: string;
  /** `label`: it stands under a label. `mention`: it was found in a sentence. `implication`: it follows from another. */
  basis: Basis;
}

/** A line that looks like a fact and was not counted as one. */
export interface UncountedLine extends Place {
  /** The field that its label names, if it names one. */
  field: string | null;
  text: string;
  reason: Exclude<Nearest['reason'], 'blank' | 'comment'> | 'unknown-label';
}

/** Why a run has its verdict. */
export interface RunAccount extends RunResult {
  version: 1;
  facts: Fact[];
  notUnderstood: UncountedLine[];
}

/** One line of a checklist, a preflight or an environment check. */
export interface CheckedItem {
  /** The clause that asks for it. */
  source: string;
  text: string;
  status: ItemStatus;
  /** The rules that answer it. */
  rules: string[];
  problems: BriefFinding[];
  /** In a checklist, the values that the item is about. */
  facts?: Fact[];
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
