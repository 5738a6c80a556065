import type { Likeness, SketchedReply } from '../model/copies.js';
import type { Finding } from '../model/finding.js';
import type { RunSummary } from '../model/run-summary.js';
import type { SourceWords } from '../model/run.js';
import type { Verdict } from '../model/vocabulary.js';

export interface ReplyOfRun {
  run: RunSummary;
  reply: SketchedReply;
}

export interface SimilarReplies {
  one: ReplyOfRun;
  other: ReplyOfRun;
  likeness: Likeness;
}

/** A tree holds all the runs of a project, for the rules that compare them. */
export interface Tree {
  runs: readonly RunSummary[];
  /** Returns the run that a path is, or lies in. */
  runAt: (path: string) => RunSummary | undefined;
  /** Returns a run's verdict so far. A rule that asks must declare `restsOnVerdicts`. */
  verdictOf: (run: RunSummary) => Verdict;
  /** Returns the first finding that rejects a run, or else its first finding of any kind. */
  mainFindingOf: (run: RunSummary) => Finding | undefined;
  runsNamedIn: (words: SourceWords) => RunSummary[];
  /** Tells whether one run's records name another, for whatever reason. */
  namesRun: (run: RunSummary, other: RunSummary) => boolean;
  /** Returns the pairs that may be copies. In each, `other` stands earlier in the list. */
  similarAmong: (replies: readonly ReplyOfRun[]) => SimilarReplies[];
  /** Returns a path as a message names it. */
  nameOf: (path: string) => string;
}
