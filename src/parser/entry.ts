import { placeAt } from '../common/places.js';
import type { Place } from '../model/place.js';
import type { Comment } from './markdown/comments.js';

/**
 * Every way of writing a pair (a line, list item, heading, table row, YAML or JSON key) becomes an
 * entry, and so does every line of prose. Fences, front matter, tables and rows are entries that
 * hold others.
 */
export interface Entry {
  form: 'line' | 'heading' | 'table' | 'row' | 'fence' | 'quotation' | 'matter' | 'data' | 'deep';
  /** The label is kept as a reader sees it, without markup. */
  label: string | undefined;
  /** Holds the source text after the label, or all the text if there is no label. */
  value: string;
  /** Holds all the source text but list markers. In YAML and JSON, it holds only the value. */
  text: string;
  /** In a fence or front matter, `text` and `value` may end with a comment, which is this. */
  comment: string;
  line: number;
  /** The value starts at this column. */
  column: number;
  lastLine: number;
  children: Entry[];
  /** The marker is `-` for a bullet, `1` for a number, and empty outside a list. */
  marker: string;
  indent: number;
  /** Only a heading has a level above 0. */
  level: number;
  quoted: boolean;
  afterBlank: boolean;
  /** It is an item of a checklist, with its box left empty. */
  isUnticked: boolean;
  /** Points to the entry before it on the same line. */
  follows: Entry | undefined;
  /** Nothing stronger than a comma separates it from the entry that it follows. */
  continuesClause: boolean;
  /** A fence or front matter that has been read keeps its YAML comments here. */
  innerComments?: Comment[];
}

/** An unticked item of a checklist opens with this. */
export const EMPTY_BOX = '[ ] ';

/** Tells whether the caller knows a label. Layout alone cannot always tell a label from prose. */
export type KnowsLabel = (label: string) => boolean;

/** All entries without children share this list, until `adopt` gives them their own. */
const NO_CHILDREN: Entry[] = [];

export function entryAt(form: Entry['form'], text: string, line: number, column: number): Entry {
  return {
    form,
    label: undefined,
    value: text,
    text,
    comment: '',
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

/** Returns the place of an entry's value, or of its label where the value is blank. */
export const placeOf = (file: string, entry: Entry): Place =>
  entry.value ? placeOfValue(file, entry) : placeOfText(file, entry);

/** Returns an entry's text with its label, which the text of a table cell or YAML key lacks. */
export const textWithLabel = ({ label, text, value }: Entry): string =>
  label !== undefined && text === value ? `${label}: ${value}` : text;

export function* descendants(entry: Entry): Generator<Entry> {
  for (const child of entry.children) {
    yield child;
    yield* descendants(child);
  }
}
