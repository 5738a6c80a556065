import type { Field } from './fields.js';
import type { RuleId } from './rule-ids.js';

/** New values for fields; null leaves a field out. */
export type FieldChanges = Partial<Record<Field, string | null>>;

/** A sound run of some kind, with a few changes. */
export interface SampleRun {
  kind?: 'thread' | 'pasted' | 'skill' | 'synthesis' | 'ccra' | 'native';
  /** The participant, and the run's id and folder name. */
  id?: string;
  name?: string;
  /** Changes to every record, then to single ones. */
  fields?: FieldChanges;
  packet?: FieldChanges;
  output?: FieldChanges;
  /** What the participant wrote. */
  reply?: string;
  /** Files of the run to add, replace or (with null) remove. */
  files?: Record<string, string | null>;
}

/** A small change to a valid project. It is a rule's test, its `explain` text and part of its docs page. */
export interface Example extends SampleRun {
  title: string;
  /** The rule stays quiet; otherwise it fires. No other rule does but those in `alongWith`. */
  passes?: true;
  alongWith?: RuleId[];
  /** The same run as it was last committed. */
  before?: SampleRun;
  /** More runs of the same project. */
  others?: SampleRun[];
  /** Text of the registry to replace, and what replaces it. */
  registry?: [string, string];
  /** Files of the project to add, replace or (with null) remove. */
  project?: Record<string, string | null>;
}
