import type { Field } from './fields.js';
import type { Place } from './place.js';
import type { TurnType } from './vocabulary.js';

/** A path as a record names it. */
export interface WrittenPath {
  text: string;
  /** Other ways to read the same words, for a path whose end or start is not clear. */
  otherwise: string[];
  /** It has an extension or a closing slash, so it is a path even if nothing is there. */
  certain: boolean;
  /** The words around it. */
  context: string;
  place: Place;
}

/** One place where a record gives a field. */
export interface Statement {
  field: Field;
  state: 'set' | 'unset' | 'invalid';
  /** The value without formatting or remark; for a carrier, its id, or empty if it gives only words. */
  value: string;
  /** The value as written. */
  text: string;
  place: Place;
  paths?: WrittenPath[];
  /** It stands in a later Local CCRA turn, which may differ from the run without a conflict. */
  ofTurn?: boolean;
  /** It stands in participant content, so it can count against the run but never for it. */
  againstOnly?: boolean;
}

export interface Turn {
  type: TurnType;
  place: Place;
  session?: Statement;
  outputs: WrittenPath[];
  /** The other files that it names. */
  references: WrittenPath[];
  text: string;
}

/** A key that the protocol does not have, kept for a project's own schemas. */
export interface OtherField {
  /** Squashed, as keys are compared. */
  key: string;
  value: string;
  place: Place;
}

export type RecordKind = 'packet' | 'output' | 'skill' | 'notes';

export interface RunRecord {
  kind: RecordKind;
  file: string;
  /** Its first line, for findings about the record as a whole. */
  start: Place;
  statements: Map<Field, Statement[]>;
  turns: Turn[];
  /** Where it says that the run stopped. */
  stop?: { status: string; place: Place };
  /** Whether all three simulation labels stand anywhere in it, and where it opens with any. */
  labels: { complete: boolean; opening?: Place };
  otherFields: () => OtherField[];
}

export interface ContentLine {
  text: string;
  number: number;
  /** `text` for prose, as opposed to headings and code. */
  role: string;
}

/** What the participant itself wrote, as opposed to the wrapper around it. */
export interface Content {
  lines: ContentLine[];
  place: Place;
  /** It holds more than headings and placeholders. */
  hasSubstance: boolean;
  /** The blocked or failed state that it opens with. */
  marker?: { status: string; place: Place };
}

export interface OutputRecord extends RunRecord {
  content: Content;
  text: string;
}

export interface Prompt {
  file: string;
  start: Place;
  text: string;
  /** Its canonical section, and whether that holds more than a placeholder or a pointer. */
  canonicalSection: () => { place: Place; headed: boolean; filled: boolean };
}

/** A Local CCRA report or plan. */
export interface CcraDocument {
  start: Place;
  text: string;
  lines: ContentLine[];
  /** Its headings and labels, squashed. */
  titles: string[];
  finalAction?: { text: string; place: Place };
}

/** A rule that a comment in a file asks to silence there. */
export interface Silenced {
  file: string;
  ruleId: string;
}

const NONE: readonly Statement[] = [];

export const statementsIn = (record: RunRecord | undefined, field: Field): readonly Statement[] =>
  record?.statements.get(field) ?? NONE;

/** The first statement with which a record itself gives a field a value, valid or not. */
export function given(record: RunRecord | undefined, field: Field): Statement | undefined {
  for (const statement of statementsIn(record, field)) {
    if (statement.state !== 'unset' && !statement.againstOnly) return statement;
  }
  return undefined;
}

/** Where to look for a field that a record lacks: its blank line if it has one, else the record's start. */
export const placeFor = (record: RunRecord, field: Field): Place =>
  statementsIn(record, field).find((statement) => !statement.againstOnly)?.place ?? record.start;
