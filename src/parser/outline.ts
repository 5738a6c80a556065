import { expandTabs } from './block-states.js';
import { dataEntries } from './data-blocks.js';
import { type Entry, entryAt, splitPair } from './entry.js';
import type { Line } from './lines.js';
import { isKnown, isMetadataName } from './names.js';
import { LABEL_LEVEL, nest } from './nesting.js';
import { renderedHeading } from './remark.js';
import { tableLength, tableOf } from './tables.js';

const DATA_LANGUAGE = /^(?:ya?ml|json[c5]?|te?xt|plain(?:text)?|)$/i;
/** Bullets, boxes and spaces that Markdown does not know as markers. */
const OTHER_PREFIX = /^[\u00a0\u3000\u200b\ufeff ]*(?:([•·●○◦▪■‣–—－]|-(?![-\d])|\d{1,3}[、．）])\s*)?(?:\[[ xX]\] +)?/;

const INSIDE_FENCE = new Set<Line['role']>(['code', 'matter']);

const unread = new WeakMap<Entry, Line[]>();

/** An entry's children. A fence is read only when asked for, so that quoted material costs and breaks nothing. */
export function childrenOf(entry: Entry): Entry[] {
  const lines = entry.form === 'line' ? undefined : unread.get(entry);
  if (lines) {
    unread.delete(entry);
    entry.children = dataEntries(lines);
  }
  return entry.children;
}

function placeUnder(entry: Entry, line: Line, previous: Line | undefined): Entry {
  entry.quoted = line.quoted;
  entry.afterBlank = previous?.number !== line.number - 1 || previous.role !== line.role;
  if (line.prefix === 2 && line.text[1] === ' ' && '-*+'.includes(line.text[0]!)) entry.marker = '-';
  else if (line.prefix > 0) {
    const prefix = expandTabs(line.text.slice(0, line.prefix)).replace(/> ?/g, '');
    const marker = prefix.trimStart()[0];
    entry.indent += prefix.length - prefix.trimStart().length;
    if (marker) entry.marker = /\d/.test(marker) ? '1' : '-';
  }
  return entry;
}

function textEntry({ text, prefix, number }: Line): Entry {
  const first = text.charCodeAt(prefix);
  const isLetter =
    (first >= 97 && first <= 122) || (first >= 65 && first <= 90) || (first >= 0x4e00 && first <= 0x9fff);
  const other = isLetter ? undefined : OTHER_PREFIX.exec(text.slice(prefix))!;
  const start = prefix + (other?.[0].length ?? 0);
  const entry = splitPair(entryAt('line', text.slice(start).trimEnd(), number, start + 1));
  if (other?.[0]) {
    entry.marker = other[1] ? '-' : '';
    entry.indent = 2 * /^[\u00a0\u3000]*/.exec(other[0])![0].length;
  }
  if (entry.name?.section && !entry.value) entry.level = LABEL_LEVEL;
  return entry;
}

function headingEntry(text: string, line: number, column: number, level: number): Entry {
  const entry = splitPair(entryAt('heading', text, line, column));
  if (!isKnown(entry.name) && /&#?\w+;|!\[/.test(text) && text.length < 200) {
    entry.name = splitPair(entryAt('heading', renderedHeading(text), line, column)).name;
  }
  entry.level = level;
  return entry;
}

function hashHeading({ text, prefix, number }: Line): Entry {
  let start = prefix;
  while (text[start] === '#') start++;
  const title = text.slice(start).trimStart();
  const trimmed = title.trimEnd();
  const bare = trimmed.endsWith('#') ? trimmed.replace(/(?<!#)#{1,12}$/, '').trimEnd() : trimmed;
  return headingEntry(bare, number, text.length - title.length + 1, start - prefix);
}

/** Markdown makes a heading of whatever stands over `---`; a field or a sentence there was not meant as one. */
function isUnderlinedHeading(entry: Entry, underline: Line): boolean {
  if (entry.form !== 'line' || entry.marker || (isMetadataName(entry.name) && entry.value)) return false;
  if (isKnown(entry.name) && !entry.value) return true;
  return (
    underline.text.includes('=') || (entry.afterBlank && entry.text.length < 60 && !/[.!?。！？]$/.test(entry.text))
  );
}

function fenceEntry(lines: Line[], index: number): Entry {
  const opening = lines[index]!;
  let end = index + 1;
  while (end < lines.length && INSIDE_FENCE.has(lines[end]!.role)) end++;
  const language = /^[`~]+\s*([^\s{]*)/.exec(opening.text.slice(opening.prefix))?.[1];
  const form = language === undefined ? 'matter' : DATA_LANGUAGE.test(language) ? 'fence' : 'quotation';
  const entry = entryAt(form, '', opening.number, opening.prefix + 1);
  unread.set(entry, lines.slice(index + 1, end));
  entry.lastLine = lines[lines[end]?.role === 'close' ? end : end - 1]!.number;
  return entry;
}

/** The tree of entries in a Markdown file. */
export function outlineOf(lines: Line[]): Entry {
  const entries: Entry[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index]!;
    const last = entries.at(-1);
    if (last && line.number <= last.lastLine) continue;

    let entry: Entry | undefined;
    if (line.role === 'heading') entry = hashHeading(line);
    else if (line.role === 'open') entry = fenceEntry(lines, index);
    else if (line.role === 'deep') entry = entryAt('deep', '', line.number, 1);
    else if (line.role === 'underline' && last && isUnderlinedHeading(last, line)) {
      const above = lines[index - 1]!;
      const heading = headingEntry(last.text, above.number, above.prefix + 1, line.text.includes('=') ? 1 : 2);
      entries[entries.length - 1] = Object.assign(heading, { quoted: last.quoted, lastLine: line.number });
      above.role = 'heading';
    } else if (line.role === 'text' || line.role === 'indented') {
      const rows = tableLength(lines, index);
      entry = rows > 0 ? tableOf(lines.slice(index, index + rows)) : textEntry(line);
      // An indented block is a quotation, whose labels open no section.
      if (line.role === 'indented') entry.level = 0;
    }
    if (entry) entries.push(placeUnder(entry, line, lines[index - 1]));
  }
  return nest(entryAt('data', '', 1, 1), entries);
}
