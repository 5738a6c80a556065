import { placeAt } from '../common/places.js';
import type { Place } from '../model/place.js';

/**
 * Every way of writing a pair (a line, list item, heading, table row, YAML or JSON key) becomes an entry, and so does
 * every line of prose. Fences, front matter, tables and rows are entries that hold others.
 */
export interface Entry {
  form: 'line' | 'heading' | 'table' | 'row' | 'fence' | 'quotation' | 'matter' | 'data' | 'deep';
  /** Its label as a reader sees it, without markup. */
  label: string | undefined;
  /** The source text that follows its label, or all its text if it has none. */
  value: string;
  /** All its source text, without list markers. In YAML and JSON, the value alone. */
  text: string;
  line: number;
  /** The column of its value. */
  column: number;
  lastLine: number;
  children: Entry[];
  /** Its list marker, with any number written as 1. */
  marker: string;
  indent: number;
  /** A heading's level; 0 for anything else. */
  level: number;
  quoted: boolean;
  afterBlank: boolean;
  /** It is an item of a checklist, with its box left empty. */
  isUnticked: boolean;
  /** The entry before it on the same line. */
  follows: Entry | undefined;
  /** No more than a comma parts it from that entry. */
  continuesClause: boolean;
}

/** Whether the caller knows a label. The parser needs that to tell a label from prose where the layout does not. */
export type KnowsLabel = (label: string) => boolean;

/** Shared by all leaves; `adopt` gives an entry a list of its own. */
const NO_CHILDREN: Entry[] = [];

export function entryAt(form: Entry['form'], text: string, line: number, column: number): Entry {
  return {
    form,
    label: undefined,
    value: text,
    text,
    line,
    column,
    lastLine: line,
    children: NO_CHILDREN,
    marker: '',
    indent: 0,
    level: 0,
    quoted: false,
    afterBlank: false,
    isUnticked: false,
    follows: undefined,
    continuesClause: false,
  };
}

export function adopt(parent: Entry, child: Entry): void {
  if (parent.children === NO_CHILDREN) parent.children = [child];
  else parent.children.push(child);
}

export function endOf(entry: Entry): number {
  const last = entry.children.at(-1);
  return last ? Math.max(entry.lastLine, endOf(last)) : entry.lastLine;
}

export const placeOfValue = (file: string, entry: Entry): Place =>
  placeAt(file, entry.line, entry.column, entry.value.length);

export const placeOfText = (file: string, entry: Entry): Place =>
  placeAt(
    file,
    entry.line,
    Math.max(1, entry.column + entry.value.length - entry.text.length),
    entry.text.length,
  );

/** The place of an entry's value, or of its label where the value is blank. */
export const placeOf = (file: string, entry: Entry): Place =>
  entry.value ? placeOfValue(file, entry) : placeOfText(file, entry);

/** An entry as one would read it out, with its label. */
export const wordingOf = ({ label, text, value }: Entry): string =>
  label !== undefined && text === value ? `${label}: ${value}` : text;

export function* descendants(entry: Entry): Generator<Entry> {
  for (const child of entry.children) {
    yield child;
    yield* descendants(child);
  }
}
