import type { RunResult } from './report.js';

export interface RunDemands {
  /** Also accept a synthesis. */
  acceptSynthesis?: boolean;
  /** Also accept a run whose inputs have changed. */
  acceptStale?: boolean;
  /** Accept only runs that their carriers' transcripts corroborate. */
  requireCorroboration?: boolean;
  /** Accept only runs that the owner has approved. */
  requireApproval?: boolean;
}

export interface GateDemands extends RunDemands {
  /** Each of these participants must have a formal run among them, or in a synthesis among them. */
  require?: readonly string[];
}

/** This is one reason for which the gate refuses a run. */
export interface Objection {
  kind:
    | 'verdict'
    | 'synthesis'
    | 'stale'
    | 'superseded'
    | 'unsound-source'
    | 'unanswered-turn'
    | 'uncorroborated'
    | 'refused'
    | 'unapproved'
    | 'approval-unreadable';
  message: string;
  help: string;
}

export interface GatedRun extends RunResult {
  accepted: boolean;
  /** It is superseded by another of the runs, so it counts neither for the answer nor against. */
  passedOver: boolean;
  objections: Objection[];
  /** The participant's artifact has been edited since the run. */
  newerArtifact: boolean;
  /** The run's inputs were digested after its launch, so an edit before that would not show. */
  lateDigests: boolean;
}

/** These required participants took an input in versions of which none is common to them all. */
export interface VersionConflict {
  input: string;
  participants: string[];
}

export interface GateAnswer {
  version: 1;
  passed: boolean;
  runs: GatedRun[];
  /** These required participants have no formal run that may be relied on. */
  missingParticipants: string[];
  /** Where a stage is in several workflows, these are the ones that lack a participant. */
  incompleteWorkflows: string[];
  versionConflicts: VersionConflict[];
}

export type NextAction = 'wait' | 'redo' | 'approve';

export interface RunStatus extends RunResult {
  /** This is null where nothing is left to do. */
  next: NextAction | null;
  /** This says why, in a few words. */
  nextBecause: string | null;
}

/** This is what `gate --workflow … --stage …` says of a stage that the config names. */
export interface StageStatus {
  /** This is null where the stage has no runs, or its runs name no workflow. */
  workflow: string | null;
  stage: string;
  done: boolean;
  /** These say what keeps it from being done. */
  obstacles: string[];
}

export interface StatusAnswer {
  version: 1;
  runs: RunStatus[];
  stages: StageStatus[];
}
