import type { Place, RelatedPlace } from './place.js';
import type { RuleId } from './rule-ids.js';
import type { RunSummary } from './run-summary.js';

/** `reject` is an error that also keeps a run from being formal or a synthesis. */
export type Level = 'reject' | 'error' | 'warning';

/** A draft is what a rule's check returns. The engine completes it from the rule's declaration. */
export interface FindingDraft {
  place: Place;
  message: string;
  /** This replaces the rule's usual remedy. */
  help?: string;
  /** This replaces the rule's usual level, as when other evidence makes up for a gap. */
  level?: Level;
  related?: RelatedPlace[];
  /** The checklist and the baseline go by the fields or registry keys that are named here. */
  about?: string[];
  /** The finding is about something that is not there, so its place is only the nearest line. */
  isAbsence?: boolean;
  /** A finding about the project says here which runs it rejects, whatever its level. */
  rejectsRun?: (run: RunSummary) => boolean;
}

/** A finding has absolute paths and no severity yet. Verdicts rest on these alone. */
export interface Finding extends FindingDraft {
  ruleId: RuleId;
  level: Level;
  help: string;
  /** The rule threw an error, so the finding is about ccpelint and not about the user's files. */
  isInternalFault?: true;
}
