// This is the contract between a rule and the engine. A rule declares what it needs and when it
// applies, and its check returns drafts of findings. It never reads a file or decides a verdict.
import type { Example } from '../model/example.js';
import type { FindingDraft, Level } from '../model/finding.js';
import type { TouchedResult } from '../model/history.js';
import type { Place, RelatedPlace } from '../model/place.js';
import type { Project } from '../model/project.js';
import type { RuleId } from '../model/rule-ids.js';
import type { RunSummary } from '../model/run-summary.js';
import type { Run } from '../model/run.js';
import type { Outcome } from './outcome.js';
import type { RuleRoles } from './roles.js';
import type { Tree } from './tree.js';

/**
 * A need is something that a project or a machine may lack. The engine leaves a rule unchecked
 * where the config waives the registry. Without one of the others, the check itself says how far
 * it got, and the baseline does not take the rule's silence to mean that a finding is gone.
 */
export type Need = 'registry' | 'ccpe-root' | 'transcripts' | 'own-schemas';

interface Declaration extends RuleRoles {
  id: RuleId;
  level: Level;
  needs?: Need[];
  /** The summary says in one sentence when the rule fires. */
  summary: string;
  /** The basis lists the clauses of the protocol that the rule enforces. */
  basis: string[];
  why: string;
  /** The remedy is the honest next step. It never says to type a value that hides the finding. */
  remedy: string;
  examples: Example[];
}

/** A project rule looks at the registry and at the files that it names. */
export interface ProjectRule extends Declaration {
  scope: 'project';
  check: (project: Project, runs: readonly RunSummary[]) => Outcome;
  /** A rule that can be checked for some runs and not for others says so here. */
  isUncheckedFor?: (run: RunSummary, project: Project) => boolean;
}

/** A run rule looks at one run alone. */
export interface RunRule extends Declaration {
  scope: 'run';
  /**
   * `always` includes the runs that are unreadable, stopped or labelled as simulations.
   * `once-prepared` covers every other run, and `with-result` those of them that have a result.
   */
  when: 'always' | 'once-prepared' | 'with-result';
  applies?: (run: Run, project: Project) => boolean;
  check: (run: Run, project: Project) => Outcome;
  /** This compares a result with its history. No verdict rests on git, so it cannot reject. */
  checkChange?: (touched: TouchedResult) => FindingDraft | undefined;
}

/** A tree rule compares runs. Each finding counts at once, so later verdicts can rest on it. */
export interface TreeRule extends Declaration {
  scope: 'tree';
  /** The rule asks for other runs' verdicts, so it runs after every rule that does not. */
  restsOnVerdicts?: true;
  applies: (run: RunSummary) => boolean;
  /** `runs` holds only the runs to which the rule applies. */
  check: (
    runs: readonly RunSummary[],
    tree: Tree,
    report: (run: RunSummary, draft: FindingDraft) => void,
  ) => void;
}

export type Rule = ProjectRule | RunRule | TreeRule;

export const related = (place: Place, message: string): RelatedPlace => ({ ...place, message });
