import type { Place } from './place.js';

/** A few hashes of a reply's phrases, enough to find the replies that may be copies of it. */
export interface Sketch {
  hashes: Int32Array;
  /** How many phrases the reply has, and of how many in a row the sketch keeps at least one. */
  phrases: number;
  window: number;
}

export interface SketchedReply {
  sketch: Sketch;
  place: Place;
  /** It is no longer the run's reply: it was set aside as role-play. */
  isWithdrawn: boolean;
}

/** How alike two replies are, leaving out what their participants were given. */
export interface Likeness {
  /** The share of the shorter one's four-token sets that the other has too. */
  share: number;
  isIdentical: boolean;
}
