import type { Field } from './fields.js';
import type { Place } from './place.js';
import type { RecordKind, Statement, WrittenPath } from './statement.js';
import type { TurnType } from './vocabulary.js';

export interface Turn {
  type: TurnType;
  place: Place;
  session?: Statement;
  outputs: WrittenPath[];
  /** The other files that it names. */
  references: WrittenPath[];
  refersToReport: boolean;
}

/** A pair whose label is not one of the protocol's own. */
export interface OtherPair {
  label: string;
  value: string;
  place: Place;
  /** It stands among the fields, and the lexicon does not know its label either. */
  isUnknown: boolean;
}

export interface Stop {
  status: string;
  place: Place;
}

export interface RunRecord {
  kind: RecordKind | 'other';
  file: string;
  /** Its first line, for findings about the record as a whole. */
  start: Place;
  statements: Map<Field, Statement[]>;
  turns: Turn[];
  /** Where it says that the run stopped. */
  stop?: Stop;
  /** Whether all three simulation labels stand anywhere in it, and where it opens with any. */
  labels: { complete: boolean; opening?: Place };
  otherPairs: () => OtherPair[];
}

export interface ReplyLine {
  text: string;
  number: number;
  /** `text` for prose, as opposed to headings and code. */
  role: string;
}

/** What stands in an output in place of a reply. */
export interface NonReply {
  kind:
    | 'skeleton'
    | 'stop'
    | 'pointer'
    | 'notice'
    | 'opening'
    | 'refusal'
    | 'automatic'
    | 'garbled'
    | 'echo';
  /** The words themselves; for an echo, the name of what it repeats. */
  text: string;
  place: Place;
}

/** What the participant itself wrote, without any metadata or wrapping. */
export interface Reply {
  lines: ReplyLine[];
  place: Place;
  nonReply?: NonReply;
  /** A line that an encoding has damaged, in a reply that can otherwise be read. */
  garbled?: Place;
  /** The language in which most of it is written; none if it is short or mixed. */
  language: () => string | undefined;
}

export interface OutputRecord extends RunRecord {
  reply: Reply;
  text: string;
}

/** The part of a prompt where the artifact is pasted. */
export interface CanonicalSection {
  place: Place;
  headed: boolean;
  /** It holds more than a placeholder or a pointer. */
  filled: boolean;
}

export interface Prompt {
  file: string;
  start: Place;
  text: string;
  /** Where it tells the participant to drop its role. */
  roleOverride?: Place;
  canonicalSection: () => CanonicalSection;
}

/** A Local CCRA report or plan. */
export interface CcraDocument {
  start: Place;
  text: string;
  lines: ReplyLine[];
  /** The protocol's sections that it should have and does not. */
  lackingSections: string[];
  /** Where it recommends an action that is none of the protocol's five. */
  ownAction?: Place;
}

/** A rule that a comment in a file asks to silence there. */
export interface Silenced {
  file: string;
  ruleId: string;
}
