// A rule declares here what part it plays beyond a lint. Most rules leave most of this out.
import type { ItemStatus } from '../model/answers.js';
import type { ChecklistItemId } from '../model/checklist.js';
import type { Field } from '../model/fields.js';
import type { Finding } from '../model/finding.js';
import type { Place, ShowPath } from '../model/place.js';
import type { Project } from '../model/project.js';
import type { RuleId } from '../model/rule-ids.js';
import type { RunSummary } from '../model/run-summary.js';
import type { Run } from '../model/run.js';
import type { Outcome } from './outcome.js';
import type { Tree } from './tree.js';

export interface RuleRoles {
  /** The rule's finding is given as the reason why a run is blocked or a simulation. */
  explainsVerdict?: true;
  checklist?: ChecklistRole;
  preflight?: PreflightRole;
  doctor?: DoctorRole;
  baseline?: BaselineRole;
}

export interface ChecklistRole {
  /** A finding fails these items. Without one, each passes if this rule applied to the run. */
  decides?: ChecklistItemId[];
  /** A finding fails these items too, though other rules decide them. */
  fails?: ChecklistItemId[];
  /** This can give another status to the items that the rule decides and nothing fails. */
  statusFor?: (run: RunSummary, project: Project) => ItemStatus | undefined;
}

export type PreflightStepId =
  'registry' | 'participant' | 'artifact' | 'folder' | 'packet' | 'prompt' | 'task' | 'return';

/** A launch is a run that is about to be sent to its participant. */
export interface Launch {
  run: Run;
  project: Project;
  /** These are the findings that stop the launch so far. */
  findings: readonly Finding[];
  /** Calling this judges every run of the project. */
  tree: () => Tree;
}

export interface PreflightRole {
  /** The rule's findings are shown under this step, or else under `packet`. */
  step?: PreflightStepId;
  /** By default a warning lets a launch go ahead, and any other level stops it. */
  stopsLaunch?: boolean;
  /** This finds what the usual check lets pass, or would find only after the launch. */
  check?: (launch: Launch) => Outcome;
}

export type DoctorItemId =
  | 'ccpe-root'
  | 'entrypoint'
  | 'setup'
  | 'protocol'
  | 'registry'
  | 'participants'
  | 'artifacts'
  | 'run-root';

/** A setup is a project, with what only `doctor` knows of the machine and the caller's plans. */
export interface Setup {
  project: Project;
  /** Findings about the setup point here. */
  place: Place;
  hasRunRoot: boolean;
  canWriteRegistry: boolean;
  /** The project means to invoke these participants. */
  planned: readonly string[];
  show: ShowPath;
}

export interface DoctorRole {
  /** The findings of the usual check fail this item. */
  item?: DoctorItemId;
  /** Only `doctor` makes these checks, each for the item that it is listed under. */
  checks?: Partial<Record<DoctorItemId, (setup: Setup) => Outcome>>;
}

export interface BaselineRole {
  /** A stored baseline may hold this rule's findings under these ids. */
  formerly?: RuleId[];
  /** Stored entries of this rule name no field, and all stand for a gap in this one. */
  field?: Field;
  /** The rule reports each bad input or value apart, so an entry for one hides no other. */
  isItemised?: true;
  /** A finding lists missing fields, and its entry still hides it when that list changes. */
  listsChangingGaps?: true;
  /** The finding is about one machine, so its entry is not stale on another. */
  isAboutMachine?: true;
}
