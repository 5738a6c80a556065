import { dataEntries } from '../data/data-blocks.js';
import { type Entry, type KnowsLabel, entryAt } from '../entry.js';
import { nest } from '../nesting.js';
import { MAX_LABEL_LENGTH, pairsIn, splitPair } from '../pairs.js';
import { expandTabs } from './block-states.js';
import type { Line } from './lines.js';
import { rendered } from './remark.js';
import { tableLength, tableOf } from './tables.js';

/** A line that is all bold, or all in `【】`, serves as the lowest kind of heading. */
export const LABEL_LEVEL = 7;
const LABEL_LINE = /^(?:\*\*[^*:：]+[:：]?\*\*[:：]?|【[^】]+】)$/;

const DATA_LANGUAGE = /^(?:ya?ml|json[c5]?|te?xt|plain(?:text)?|ini|toml|properties|)$/i;
/** Bullets, boxes and spaces that Markdown does not know as markers. */
const OTHER_PREFIX =
  /^[\u00a0\u3000\u200b\ufeff ]*(?:([•·●○◦▪■‣–—－]|-(?![-\d])|\d{1,3}[、．）])\s*)?(?:\[[ xX]\] +)?/;
const STARTS_WITH_LETTER = /[A-Za-z\u4e00-\u9fff]/y;
const MAX_UNDERLINED_LENGTH = 60;

const unread = new WeakMap<Entry, () => Entry[]>();

/** An entry's children. A fence is read only when asked for, so that quoted material costs and breaks nothing. */
export function childrenOf(entry: Entry): Entry[] {
  const read = entry.form === 'line' ? undefined : unread.get(entry);
  if (read) {
    unread.delete(entry);
    entry.children = read();
  }
  return entry.children;
}

function placeUnder(entry: Entry, line: Line, previous: Line | undefined): Entry {
  entry.quoted = line.quoted;
  entry.afterBlank = previous?.number !== line.number - 1 || previous.role !== line.role;
  if (line.prefix === 2 && line.text.startsWith('- ')) entry.marker = '-';
  else if (line.prefix > 0) {
    const prefix = expandTabs(line.text.slice(0, line.prefix)).replace(/> ?/g, '');
    const marker = prefix.trimStart()[0];
    entry.indent += prefix.length - prefix.trimStart().length;
    if (marker) entry.marker = /\d/.test(marker) ? '1' : '-';
  }
  return entry;
}

function textEntry({ text, prefix, number }: Line): Entry {
  STARTS_WITH_LETTER.lastIndex = prefix;
  const [other = '', marker] = STARTS_WITH_LETTER.test(text)
    ? []
    : (OTHER_PREFIX.exec(text.slice(prefix)) ?? []);
  const start = prefix + other.length;
  const entry = entryAt('line', text.slice(start).trimEnd(), number, start + 1);
  if (marker) entry.marker = '-';
  entry.isUnticked = other.includes('[ ]');
  if (other) entry.indent = 2 * (other.length - other.replace(/^[\u00a0\u3000]+/, '').length);
  return entry;
}

function asHeading(entry: Entry, level: number, knows: KnowsLabel): Entry {
  entry.form = 'heading';
  entry.level = level;
  return splitPair(entry, knows);
}

function hashHeading({ text, prefix, number }: Line, knows: KnowsLabel): Entry {
  let start = prefix;
  while (text[start] === '#') start++;
  const title = text.slice(start).trimStart();
  const trimmed = title.trimEnd();
  const bare = trimmed.endsWith('#') ? trimmed.replace(/(?<!#)#{1,12}$/, '').trimEnd() : trimmed;
  return asHeading(
    entryAt('heading', bare, number, text.length - title.length + 1),
    start - prefix,
    knows,
  );
}

/** The level of a line of text as a heading. Markdown makes one of whatever stands over `---`, even a pair or a sentence. */
function levelOf({ text, marker, afterBlank }: Entry, line: Line, next: Line | undefined): number {
  if (marker || line.role === 'indented') return 0;
  if (next?.role !== 'underline') return LABEL_LINE.test(text) ? LABEL_LEVEL : 0;
  if (next.text.includes('=')) return 1;
  return afterBlank && text.length < MAX_UNDERLINED_LENGTH && !/[.!?。！？]$|[:：=]./.test(text)
    ? 2
    : 0;
}

function fenceEntry(opening: Line, lines: Line[], index: number, knows: KnowsLabel): Entry {
  let end = index + 1;
  while (lines[end]?.role === 'code' || lines[end]?.role === 'matter') end++;
  const language = /^[`~]+\s*([^\s{]*)/.exec(opening.text.slice(opening.prefix))?.[1];
  const entry = entryAt('matter', '', opening.number, opening.prefix + 1);
  if (language !== undefined) entry.form = DATA_LANGUAGE.test(language) ? 'fence' : 'quotation';
  unread.set(entry, () => dataEntries(lines.slice(index + 1, end), knows));
  entry.lastLine = (lines[lines[end]?.role === 'close' ? end : end - 1] ?? opening).number;
  return entry;
}

/** In a definition list, a line that opens with a colon is the value of the line above. */
function asDefinition(term: Entry | undefined, entry: Entry): Entry | undefined {
  const mark = /^[:：]\s+/.exec(entry.text)?.[0];
  if (!mark || term?.form !== 'line' || term.text.length > MAX_LABEL_LENGTH) return undefined;
  const definition = entryAt(
    'line',
    entry.text.slice(mark.length),
    entry.line,
    entry.column + mark.length,
  );
  definition.label = rendered(term.text);
  return definition;
}

/** The entries of a Markdown file, with what is listed under each. Headings stand in the list like any other. */
export function outlineOf(lines: Line[], knows: KnowsLabel): Entry[] {
  const entries: Entry[] = [];
  for (const [index, line] of lines.entries()) {
    const last = entries.at(-1);
    if (last && line.number <= last.lastLine) continue;
    const placed = (entry: Entry): Entry => placeUnder(entry, line, lines[index - 1]);
    const rows = line.role === 'text' || line.role === 'indented' ? tableLength(lines, index) : 0;

    if (line.role === 'heading') entries.push(placed(hashHeading(line, knows)));
    else if (line.role === 'open') entries.push(placed(fenceEntry(line, lines, index, knows)));
    else if (line.role === 'deep') entries.push(entryAt('deep', '', line.number, 1));
    else if (rows > 0)
      entries.push(placed(tableOf(line, lines.slice(index + 1, index + rows), knows)));
    else if (line.role === 'text' || line.role === 'indented') {
      const entry = placed(textEntry(line));
      const level = levelOf(entry, line, lines[index + 1]);
      const definition = asDefinition(last, entry);
      if (definition) entries[entries.length - 1] = definition;
      else if (level > 0) entries.push(asHeading(entry, level, knows));
      else entries.push(...pairsIn(entry, knows));
    }
  }
  return nest(entryAt('data', '', 1, 1), entries, knows).children;
}
