import type { Claims } from '../claims.js';
import type { Identity, Sighting } from '../events.js';
import type { Witness } from '../witness.js';

/** The checks of a carrier are made once its transcript has been read and found to be its own. */
export interface Testimony {
  claims: Claims;
  witness: Witness;
  start: Identity & Sighting;
  /** The carrier last produced some of the reply after this many events. */
  answeredAt?: number;
}
