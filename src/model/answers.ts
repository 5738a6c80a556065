import type { InputState } from './freshness.js';
import type { Place } from './place.js';
import type { BriefFinding, ReportedFinding, RunResult } from './report.js';
import type { Basis, Nearest } from './statement.js';
import type { Verdict } from './vocabulary.js';

export type ItemStatus = 'passed' | 'failed' | 'not-applicable' | 'unchecked';

/** This is a fact that a run's records give, with its place. */
export interface Fact extends Place {
  field: string;
  value: string;
  /**
   * A `label` fact stands under a label, a `mention` was found in a sentence, and an `implication`
   * follows from another fact.
   */
  basis: Basis;
}

/** This line looks like a fact but was not counted as one. */
export interface UncountedLine extends Place {
  /** This is the field that the line's label names, if it names one. */
  field: string | null;
  text: string;
  reason: Exclude<Nearest['reason'], 'blank' | 'comment'> | 'unknown-label';
}

/** This is an input, with the version of it that a run took. */
export interface InputAccount {
  path: string;
  sha256: string | null;
  /** A skill rewrote it, and left it with this digest. */
  rewrittenTo?: string;
  state: InputState;
}

export interface ReceiptAccount {
  recordedAt: string;
  /** It was made from the files of a run that was finished already. */
  late: boolean;
  turns: number;
  /** These are the results, the artifact and the prompts. */
  digests: { role: string; name: string; sha256: string }[];
}

/** An account explains why a run has its verdict. */
export interface RunAccount extends RunResult {
  version: 1;
  facts: Fact[];
  notUnderstood: UncountedLine[];
  inputVersions: InputAccount[];
  receipt: ReceiptAccount | null;
  /** The run rests directly on the first of these, and the second rest directly on it. */
  restsOn: string[];
  restedOnBy: string[];
}

/** This is one line of a checklist, a preflight or an environment check. */
export interface CheckedItem {
  /** This clause of the protocol asks for the item. */
  source: string;
  text: string;
  status: ItemStatus;
  /** These rules answer the item. */
  rules: string[];
  problems: BriefFinding[];
  /** A checklist also gives the values that the item is about. */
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

/** These keep an agent from stopping. */
export interface Obstacles {
  errors: ReportedFinding[];
  /** The runs cannot be checked, now or after the change is committed, for this reason. */
  failure?: string;
  note?: string;
}
