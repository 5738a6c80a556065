import { type Place, placeAt } from '../model/place.js';
import { MAX_LABEL_LENGTH, type Name, knownName, nameOf } from './names.js';

/**
 * Every way of writing a field (a line, list item, heading, table row, YAML or JSON key) becomes an entry,
 * and all later steps see only entries. Fences, front matter and tables are entries that hold others.
 */
export interface Entry {
  form: 'line' | 'heading' | 'table' | 'row' | 'fence' | 'quotation' | 'matter' | 'data' | 'deep';
  name: Name | undefined;
  /** What follows its name, or all its text if it has none. */
  value: string;
  /** All its text, without list markers. */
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
}

/** Shared by all leaves; `adopt` gives an entry a list of its own. */
const NO_CHILDREN: Entry[] = [];

export function entryAt(form: Entry['form'], text: string, line: number, column: number): Entry {
  return {
    form,
    name: undefined,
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

/** The place of an entry's value, or of its name where the value is blank. */
export const placeOf = (file: string, entry: Entry): Place =>
  entry.value || !entry.text
    ? placeOfValue(file, entry)
    : placeAt(file, entry.line, Math.max(1, entry.column - entry.text.length), entry.text.length);

export function* descendants(entry: Entry): Generator<Entry> {
  for (const child of entry.children) {
    yield child;
    yield* descendants(child);
  }
}

const NO_MARKS: string[] = [];
const OPENERS = /^(?:\*\*|__|[*_`"'[])+/;

/** The colon that ends a key, as opposed to that of a drive letter or a URL. */
function keyColon(text: string): number {
  for (let colon = -1; ;) {
    const [narrow, wide] = [text.indexOf(':', colon + 1), text.indexOf('：', colon + 1)];
    colon = wide >= 0 && (narrow < 0 || wide < narrow) ? wide : narrow;
    if (colon < 0 || colon >= MAX_LABEL_LENGTH) return -1;
    const next = text[colon + 1];
    if (next !== '/' && next !== '\\') return colon;
    if (!/(?:^|[^A-Za-z_])(?:[A-Za-z]|https?|file)$/.test(text.slice(0, colon))) return colon;
  }
}

/** The emphasis, quotes or code span that a key opens and leaves for the value to close. */
function leftOpen(label: string): string[] {
  const [openers] = OPENERS.exec(label)!;
  const rest = label.slice(openers.length);
  return openers.match(/\*\*|__|./g)!.filter((mark) => {
    if (mark === '[') return !rest.includes(']');
    return mark === '_' ? !rest.trimEnd().endsWith(mark) : !rest.includes(mark);
  });
}

/** Splits `key: value` in an entry's text. Text that is only a field's name is a key with a blank value. */
export function splitPair(entry: Entry): Entry {
  const { text } = entry;
  const colon = keyColon(text);
  if (colon <= 0) {
    const name =
      colon === 0 || text.length > MAX_LABEL_LENGTH
        ? undefined
        : entry.form === 'heading'
          ? nameOf(text)
          : knownName(text);
    if (name) {
      entry.name = name;
      entry.value = '';
      entry.column += text.length;
    }
    return entry;
  }

  const label = text.slice(0, colon);
  let rest = text.slice(colon + 1);
  let reopened = '';
  for (const mark of OPENERS.test(label) ? leftOpen(label).reverse() : NO_MARKS) {
    // `**key:** value` closes at once; in `**key: value**` the mark wraps the value too.
    const trimmed = rest.trimStart();
    if (rest.startsWith(mark) || (trimmed.startsWith(mark) && !trimmed.includes(mark, mark.length)))
      rest = trimmed.slice(mark.length);
    else reopened = mark + reopened;
  }
  const value = rest.trimStart();
  entry.name = nameOf(label);
  entry.value = value && reopened + value;
  entry.column += text.length - entry.value.length;
  return entry;
}
