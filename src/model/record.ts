import type { Field } from './fields.js';
import type { Place } from './place.js';
import type { RecordKind, Statement, WrittenPath } from './statement.js';
import type { TurnType } from './vocabulary.js';

export interface Turn {
  type: TurnType;
  place: Place;
  session?: Statement;
  outputs: WrittenPath[];
  /** The turn names these files besides its outputs. */
  references: WrittenPath[];
  refersToReport: boolean;
}

/** This is a label and its value, where the label is not one of the protocol's own. */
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
  /** Findings about the record as a whole point here, at its first line. */
  start: Place;
  statements: Map<Field, Statement[]>;
  turns: Turn[];
  /** The record says here that the run stopped. */
  stop?: Stop;
  /**
   * `complete` is true if the record has all three simulation labels anywhere. `opening` is set if
   * the record opens with one of them.
   */
  labels: { complete: boolean; opening?: Place };
  otherPairs: () => OtherPair[];
}

export interface ReplyLine {
  text: string;
  number: number;
  /** The role is `text` for prose, as opposed to headings and code. */
  role: string;
}

/** This is what an output holds in place of a reply. */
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
  /** This holds the words themselves, or for an echo the name of what it repeats. */
  text: string;
  place: Place;
}

/** A reply is what the participant itself wrote, without any metadata or wrapping. */
export interface Reply {
  lines: ReplyLine[];
  place: Place;
  nonReply?: NonReply;
  /** An encoding has damaged this line, in a reply that can otherwise be read. */
  garbled?: Place;
  /** Returns the language of most of the reply, unless the reply is short or mixed. */
  language: () => string | undefined;
}

export interface OutputRecord extends RunRecord {
  reply: Reply;
  text: string;
}

/** This is the part of a prompt where the artifact is pasted. */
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
  /** The prompt tells the participant here to drop its role. */
  roleOverride?: Place;
  canonicalSection: () => CanonicalSection;
}

/** This is a Local CCRA report or plan. */
export interface CcraDocument {
  start: Place;
  text: string;
  lines: ReplyLine[];
  /** The protocol asks for these sections, and the document does not have them. */
  lackingSections: string[];
  /** The document recommends here an action that is none of the protocol's five. */
  ownAction?: Place;
}

/** A comment in this file asks to silence this rule there. */
export interface Silenced {
  file: string;
  ruleId: string;
}
