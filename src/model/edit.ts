import type { Place } from './place.js';

/** An edit is a change within one line, in which `text` takes the place of `replaces`. */
export interface Edit {
  title: string;
  place: Place;
  replaces: string;
  text: string;
}
