import type { Corroboration, CorroborationStatus } from './corroboration.js';
import type { Place, RelatedPlace } from './place.js';
import type { Verdict } from './vocabulary.js';

export type Severity = 'error' | 'warning';

export interface ReportedFinding extends Place {
  ruleId: string;
  severity: Severity;
  message: string;
  /** The honest next step. */
  help: string;
  /** The run's folder; null for a finding about the project. */
  run: string | null;
  related: RelatedPlace[];
}

/** Why a run is not formal. No severity, ignore or baseline hides one. */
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
  /** The rules behind the verdict. */
  reasons: string[];
  causes: BriefFinding[];
  /** The rules that could not be checked here. */
  unchecked: string[];
  /** The runs that it takes as input. */
  inputs: string[];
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

/** What a lint finds, exactly as `--format json` prints it. Paths are relative to the current folder. */
export interface Report {
  version: 1;
  summary: Summary;
  runs: RunResult[];
  findings: ReportedFinding[];
  /** Present where a baseline was applied: how many findings it hid, and its entries that match nothing now. */
  baseline?: { hidden: number; stale: { file: string; ruleId: string }[] };
}
