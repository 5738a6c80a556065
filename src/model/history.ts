import type { Place } from './place.js';

/** This is a run's result at one point of its history. */
export interface ResultState {
  /** The identity is the participant and run id, which stay the same when a run is moved. */
  identity: string;
  anchor: Place;
  hasSkillRecord: boolean;
  /** The content is what the participant wrote, without its spacing. */
  content?: string;
  contentPlace?: Place;
}

/** This describes a run that was formal, and whose result a change touches. */
export interface TouchedResult {
  name: string;
  before: ResultState;
  /** This is unset where the whole run is gone. */
  after?: ResultState;
  /** Returns the runs that the same change adds. */
  arrivals: () => ResultState[];
  /** A finding about a run that is gone points here, since the place must exist. */
  fallback: Place;
}
