import type { Likeness, SketchedReply } from '../model/copies.js';
import type { Example } from '../model/example.js';
import type { Field } from '../model/fields.js';
import type { Place } from '../model/place.js';
import type { Project } from '../model/project.js';
import type { RelatedPlace } from '../model/report.js';
import type { RunSummary } from '../model/run-summary.js';
import type { Run, SourceWords } from '../model/run.js';
import type { Verdict } from '../model/vocabulary.js';

/** `reject` is an error that also keeps a run from being formal or a synthesis. */
export type Level = 'reject' | 'error' | 'warning';

export interface Problem {
  place: Place;
  message: string;
  /** The next step, where it is not the rule's usual remedy. */
  help?: string;
  related?: RelatedPlace[];
  /** The fields or registry keys that it is about, for the checklist. */
  about?: (Field | (string & {}))[];
  /** It rejects the run although the rule's level is `error`. */
  rejects?: boolean;
  /** It is only a warning, whatever the rule's level, because other evidence makes up for it. */
  isMinor?: boolean;
  /** It is about something that is not there, so its place is only the nearest line. */
  isAbsence?: boolean;
}

export interface ProjectProblem extends Problem {
  /** The runs that it rejects. */
  rejectsRun?: (run: RunSummary) => boolean;
}

/** What cannot be checked here is not wrong. */
export const UNCHECKED = 'unchecked';
export type Outcome<Found = Problem> = Found | Found[] | typeof UNCHECKED | undefined;

interface Declaration {
  id: string;
  level: Level;
  /** When it fires, in a sentence. */
  summary: string;
  /** The clauses that it enforces. */
  basis: string[];
  why: string;
  /** The honest next step. It never says to type a value or create a file that would hide the finding. */
  remedy: string;
  examples: Example[];
}

export interface ProjectRule extends Declaration {
  scope: 'project';
  check: (project: Project, runs: readonly RunSummary[]) => Outcome<ProjectProblem>;
  /** Whether it could not be checked for one run, where that differs from run to run. */
  isUncheckedFor?: (run: RunSummary, project: Project) => boolean;
}

export interface RunRule extends Declaration {
  scope: 'run';
  /** `always` includes unreadable, stopped and simulated runs; `prepared` is every other; `result` needs a result too. */
  stage: 'always' | 'prepared' | 'result';
  /** It is unchecked in a project that keeps no registry, as every project rule is. */
  needsRegistry?: boolean;
  applies?: (run: Run, project: Project) => boolean;
  check: (run: Run, project: Project) => Outcome;
}

export interface ReplyOfRun {
  run: RunSummary;
  reply: SketchedReply;
}

export interface SimilarReplies {
  one: ReplyOfRun;
  other: ReplyOfRun;
  likeness: Likeness;
}

/** All the runs of a project, for the rules that compare them. */
export interface Tree {
  runs: readonly RunSummary[];
  /** The run that a path is, or lies in. */
  runAt: (path: string) => RunSummary | undefined;
  /** A run's verdict by the rules that have run so far. */
  verdictOf: (run: RunSummary) => Verdict;
  /** The first fault that rejects a run, if any does. */
  causeOf: (run: RunSummary) => Problem | undefined;
  runsNamedIn: (words: SourceWords) => RunSummary[];
  /** Whether one run's records name another, for whatever reason. */
  namesRun: (run: RunSummary, other: RunSummary) => boolean;
  /** The pairs that may be copies. In each, `other` stands earlier in the list. */
  similarAmong: (replies: readonly ReplyOfRun[]) => SimilarReplies[];
  /** A path as a message names it. */
  nameOf: (path: string) => string;
}

export interface TreeRule extends Declaration {
  scope: 'tree';
  applies: (run: RunSummary) => boolean;
  /** `runs` are those to which it applies. */
  check: (
    runs: readonly RunSummary[],
    tree: Tree,
    report: (run: RunSummary, problem: Problem) => void,
  ) => void;
}

/** What a run's result is at one point of its history. */
export interface ResultState {
  /** Its participant and run id, which stay when it is moved. */
  identity: string;
  anchor: Place;
  hasSkillRecord: boolean;
  /** Its participant content without spacing, and where that starts. */
  content?: string;
  contentPlace?: Place;
}

/** A run that was formal, and whose result a change touches. */
export interface TouchedResult {
  name: string;
  before: ResultState;
  /** Unset where the whole run is gone. */
  after?: ResultState;
  /** The runs that the same change adds. */
  arrivals: () => ResultState[];
  /** A place that exists, for a run that does not. */
  fallback: Place;
}

export interface ChangeRule extends Declaration {
  scope: 'change';
  check: (touched: TouchedResult) => Problem | undefined;
}

export type Rule = ProjectRule | RunRule | TreeRule | ChangeRule;

export const related = (place: Place, message: string): RelatedPlace => ({ ...place, message });
