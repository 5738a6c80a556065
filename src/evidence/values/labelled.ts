import type { Field } from '../../model/fields.js';
import type { Place } from '../../model/place.js';
import type { RunRecord } from '../../model/record.js';
import type { Entry } from '../../parser/entry.js';
import type { Glossary } from '../text/glossary.js';
import type { Label } from '../text/labels.js';

/** This is a value under a label, with all that it may take to read it. */
export interface Labelled {
  field: Field;
  label: Label;
  /** This entry holds the value. It is the label's own entry, or the first one under it. */
  source: Entry;
  /** `written` is the value as the file has it, and `text` is the same without formatting. */
  written: string;
  text: string;
  /** Holds the value's YAML comments, which `text` leaves out where it is prose. */
  comments: string;
  place: Place;
  origin: RunRecord['kind'];
  glossary: Glossary;
}
