import type { Place } from './place.js';

/** A sketch holds a few hashes of a reply's phrases, enough to find its likely copies. */
export interface Sketch {
  hashes: Int32Array;
  /** The reply has this many phrases. */
  phrases: number;
  /** The sketch keeps at least one of every so many phrases in a row. */
  window: number;
}

export interface SketchedReply {
  sketch: Sketch;
  place: Place;
  /** The reply was set aside as role-play, so it does not count as the run's reply. */
  isWithdrawn: boolean;
}

/** This says how alike two replies are, leaving out what their participants were given. */
export interface Likeness {
  /** This share of the shorter reply's four-token sets is in the other reply too. */
  share: number;
  isIdentical: boolean;
}
