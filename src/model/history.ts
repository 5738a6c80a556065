import type { Place } from './place.js';

/** `own-work` is a skill or a synthesis, which the operator may honestly do itself. */
export type Admission = 'simulation' | 'role-play' | 'own-work';

export interface ResultLine {
  /** The text has no spacing, and none of the marks that a formatter changes. */
  text: string;
  place: Place;
  /** It is a heading, or it follows metadata. */
  opensPart: boolean;
}

export interface ResultLines {
  /** These lines hold the result itself, apart from its metadata. */
  lines: ResultLine[];
  /** These lines stand among the metadata but are no fields. More may come, and none may go. */
  asides: string[];
  /** These are the titles and pairs among the metadata that give a verdict. None may come. */
  judgments: string[];
  /** These are all the other lines, asides included. */
  metadata: string[];
  /** Metadata follows the last of the lines. */
  isClosed: boolean;
}

/** This is what one result says. */
export interface ResultText extends ResultLines {
  place: Place;
  /** These lines say more than how the run went. */
  body: string[];
  /** Tells whether it is so long that no other run would honestly say the same. */
  isLong: () => boolean;
  /** Returns how much of the shorter one's wording both have, apart from what the run was sent. */
  shareWith: (other: ResultText) => number;
}

/** This is a run at one point of its history. */
export interface ResultState {
  participantId?: string;
  runId?: string;
  anchor: Place;
  /** The key is a result's role, or the name of a file that has none. */
  results: Map<string, ResultText>;
  /** The run says that no separate participant produced its result. */
  admission?: Admission;
  /** These replies were set aside, and the run says the same of them. */
  withdrawn: ResultText[];
}

/** This describes a run that a change touches. */
export interface TouchedResult {
  name: string;
  before: ResultState;
  /** This may judge the whole project as it was, so a rule asks it last. */
  wasFormal: () => boolean;
  /** This is unset where the whole run is gone. */
  after?: ResultState;
  /** Returns the runs that a run which is gone may have become: its namesakes and its copies. */
  successors: () => ResultState[];
  /** Returns the runs to which the same change adds a result. */
  arrivals: () => ResultState[];
  /** A finding about a run that is gone points here, since the place must exist. */
  fallback: Place;
}
