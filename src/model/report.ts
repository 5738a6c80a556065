import type { Approval } from './approval.js';
import type { Corroboration, CorroborationStatus } from './corroboration.js';
import type { Freshness, StaleReason } from './freshness.js';
import type { Place, RelatedPlace } from './place.js';
import type { Verdict } from './vocabulary.js';

export type Severity = 'error' | 'warning';

export interface ReportedFinding extends Place {
  ruleId: string;
  severity: Severity;
  message: string;
  /** The help gives the honest next step. */
  help: string;
  /** This is the run's folder, or null for a finding about the project. */
  run: string | null;
  related: RelatedPlace[];
}

/** This finding says why a run is not formal. No severity, ignore or baseline hides it. */
export interface BriefFinding extends Place {
  ruleId: string;
  message: string;
  help: string;
}

export interface RunResult {
  path: string;
  participantId: string | null;
  runId: string | null;
  mode: string | null;
  verdict: Verdict;
  /** These rules led to the verdict. */
  reasons: string[];
  causes: BriefFinding[];
  /** These rules could not be checked on this machine. */
  unchecked: string[];
  /** The run takes these other runs as input. */
  inputs: string[];
  workflow: string | null;
  stage: string | null;
  /** The run answered or was made on this day, as far as its files say. */
  date: string | null;
  /** A lint that is not asked for freshness gives only `superseded`. */
  freshness?: Freshness;
  staleBecause?: StaleReason[];
  supersededBy?: string[];
  /** This is present if the run has an approval file. */
  approval?: Approval;
  /** These two are present when transcripts were asked for. */
  corroboration?: CorroborationStatus;
  transcriptChecks?: Corroboration['checks'];
}

export interface Summary {
  runs: number;
  errors: number;
  warnings: number;
  verdicts: Record<Verdict, number>;
}

/**
 * A report is what a lint finds, exactly as `--format json` prints it. Its paths are relative to
 * the current folder.
 */
export interface Report {
  version: 1;
  summary: Summary;
  runs: RunResult[];
  findings: ReportedFinding[];
  /**
   * This is present if a baseline was applied. `hidden` counts the findings that it hid, and
   * `stale` lists its entries that match nothing.
   */
  baseline?: { hidden: number; stale: { file: string; ruleId: string }[] };
  /** This is present if superseded runs have findings, which are left out and only counted. */
  superseded?: { hidden: number };
  /** This says which of a change's settings did not count, and which ignored runs did. */
  note?: string;
}
