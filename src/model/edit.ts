import type { Place } from './place.js';

/** A change within one line: `text` takes the place of `replaces`. */
export interface Edit {
  title: string;
  place: Place;
  replaces: string;
  text: string;
}
