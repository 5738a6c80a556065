import type { Field } from './fields.js';
import type { RuleId } from './rule-ids.js';

/** A project file with exactly this text becomes a copy of the critic's artifact. */
export const ARTIFACT_COPY = '{{artifact}}';

/** This gives fields new values. A null leaves the field out. */
export type FieldChanges = Partial<Record<Field, string | null>>;

/** This describes a sound run of some kind, with a few changes. */
export interface SampleRun {
  kind?: 'thread' | 'pasted' | 'skill' | 'synthesis' | 'ccra' | 'native';
  /** `id` is the participant's id, and `name` is the run's id and folder name. */
  id?: string;
  name?: string;
  /** `fields` changes every record. `packet` and `output` then change one record each. */
  fields?: FieldChanges;
  packet?: FieldChanges;
  output?: FieldChanges;
  /** The participant wrote this. */
  reply?: string;
  /** These files of the run are added, replaced or (with null) removed. */
  files?: Record<string, string | null>;
}

/**
 * An example is a small change to a valid project. It serves as a rule's test, its `explain` text
 * and part of its docs page.
 */
export interface Example extends SampleRun {
  title: string;
  /** The rule fires unless this is set. No other rule fires, except those in `alongWith`. */
  passes?: true;
  alongWith?: RuleId[];
  /** This is the same run as it was last committed. */
  before?: SampleRun;
  /** This is the same run as it was when `record` wrote its receipt. */
  recorded?: SampleRun;
  /** The project has these runs too. */
  others?: SampleRun[];
  /** In the registry, the first text is replaced by the second. */
  registry?: [string, string];
  /** These files of the project are added, replaced or (with null) removed. */
  project?: Record<string, string | null>;
}
