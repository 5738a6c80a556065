import { DIGIT } from '../../common/patterns.js';
import { dataEntries, yamlCommentsIn } from '../data/data-blocks.js';
import { EMPTY_BOX, type Entry, type KnowsLabel, entryAt } from '../entry.js';
import { pairsIn } from '../line-pairs.js';
import { nest } from '../nesting.js';
import { MAX_LABEL_LENGTH, splitPair } from '../pairs.js';
import type { Line } from './lines.js';
import { expandTabs } from './masks.js';
import { rendered } from './remark.js';
import { tableLength, tableOf } from './tables.js';

/** A line that is all bold, or all in `【】`, serves as the lowest kind of heading. */
export const LABEL_LEVEL = 7;
const LABEL_LINE = /^(?:\*\*[^*:：]+[:：]?\*\*[:：]?|【[^】]+】)$/;

const DATA_LANGUAGE = /^(?:ya?ml|json[c5]?|te?xt|plain(?:text)?|ini|toml|properties|)$/i;
const FENCE_AND_LANGUAGE = /^[`~]+\s*([^\s{]*)/;

// Markdown does not know these spaces, bullets and boxes as markers, but writers use them so.
const OTHER_SPACES = /[\u00a0\u3000\u200b\ufeff ]*/.source;
const OTHER_BULLET = /[•·●○◦▪■‣–—－]|-(?![-\d])|\d{1,3}[、．）]/.source;
const CHECKBOX = /\[[ xX]\] +/.source;
const OTHER_PREFIX = new RegExp(`^${OTHER_SPACES}(?:(${OTHER_BULLET})\\s*)?(?:${CHECKBOX})?`);
const WIDE_INDENT = /^[\u00a0\u3000]+/;
const STARTS_WITH_LETTER = /[A-Za-z\u4e00-\u9fff]/y;

const CLOSING_HASHES = /(?<!#)#{1,12}$/;
const SENTENCE_OR_PAIR = /[.!?。！？]$|[:：=]./;
const MAX_UNDERLINED_LENGTH = 60;
const DEFINITION_MARK = /^[:：]\s+/;

const unreadFences = new WeakMap<Entry, () => Entry[]>();

/**
 * Returns an entry's children. A fence is read only when they are asked for, so that quoted
 * material takes no time and cannot cause an error.
 */
export function childrenOf(entry: Entry): Entry[] {
  const read = entry.form === 'line' ? undefined : unreadFences.get(entry);
  if (read) {
    unreadFences.delete(entry);
    entry.children = read();
  }
  return entry.children;
}

/** Gives an entry the indentation, marker and quoting of its line, which `nest` goes by. */
function withLayout(entry: Entry, line: Line, previous: Line | undefined): Entry {
  entry.quoted = line.quoted;
  entry.afterBlank = previous?.number !== line.number - 1 || previous.role !== line.role;
  if (line.prefix === 2 && line.text.startsWith('- ')) entry.marker = '-';
  else if (line.prefix > 0) {
    const prefix = expandTabs(line.text.slice(0, line.prefix)).replace(/> ?/g, '');
    const marker = prefix.trimStart()[0];
    entry.indent += prefix.length - prefix.trimStart().length;
    if (marker) entry.marker = DIGIT.test(marker) ? '1' : '-';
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
  entry.isUnticked = other.includes(EMPTY_BOX);
  if (other) entry.indent = 2 * (other.length - other.replace(WIDE_INDENT, '').length);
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
  const bare = trimmed.endsWith('#') ? trimmed.replace(CLOSING_HASHES, '').trimEnd() : trimmed;
  const entry = entryAt('heading', bare, number, text.length - title.length + 1);
  return asHeading(entry, start - prefix, knows);
}

/**
 * Returns the heading level of a line of text, or 0 if it is no heading. Markdown makes a heading
 * of any line above `---`, but a pair or a sentence there was not meant as one.
 */
function levelOf({ text, marker, afterBlank }: Entry, line: Line, next: Line | undefined): number {
  if (marker || line.role === 'indented') return 0;
  if (next?.role !== 'underline') return LABEL_LINE.test(text) ? LABEL_LEVEL : 0;
  if (next.text.includes('=')) return 1;
  const isTitle = afterBlank && text.length < MAX_UNDERLINED_LENGTH && !SENTENCE_OR_PAIR.test(text);
  return isTitle ? 2 : 0;
}

function fenceEntry(opening: Line, lines: Line[], index: number, knows: KnowsLabel): Entry {
  let end = index + 1;
  while (lines[end]?.role === 'code' || lines[end]?.role === 'matter') end++;
  const language = FENCE_AND_LANGUAGE.exec(opening.text.slice(opening.prefix))?.[1];
  const entry = entryAt('matter', '', opening.number, opening.prefix + 1);
  if (language !== undefined) entry.form = DATA_LANGUAGE.test(language) ? 'fence' : 'quotation';
  unreadFences.set(entry, () => {
    const content = lines.slice(index + 1, end);
    entry.innerComments = yamlCommentsIn(content);
    return dataEntries(content, knows);
  });
  const last = lines[end]?.role === 'close' ? lines[end] : lines[end - 1];
  entry.lastLine = (last ?? opening).number;
  return entry;
}

/** In a definition list, a line that opens with a colon is the value of the line above. */
function asDefinition(term: Entry | undefined, entry: Entry): Entry | undefined {
  const mark = DEFINITION_MARK.exec(entry.text)?.[0];
  if (!mark || term?.form !== 'line' || term.text.length > MAX_LABEL_LENGTH) return undefined;
  const value = entry.text.slice(mark.length);
  const definition = entryAt('line', value, entry.line, entry.column + mark.length);
  definition.label = rendered(term.text);
  definition.isUnticked = term.isUnticked;
  return definition;
}

/**
 * Returns the entries of a Markdown file, each with what is listed under it as its children.
 * A heading is an entry like any other, and does not hold its section.
 */
export function outlineOf(lines: Line[], knows: KnowsLabel): Entry[] {
  const entries: Entry[] = [];
  for (const [index, line] of lines.entries()) {
    const last = entries.at(-1);
    if (last && line.number <= last.lastLine) continue;
    const placed = (entry: Entry): Entry => withLayout(entry, line, lines[index - 1]);
    const isText = line.role === 'text' || line.role === 'indented';
    const rows = isText ? tableLength(lines, index) : 0;

    if (line.role === 'heading') entries.push(placed(hashHeading(line, knows)));
    else if (line.role === 'open') entries.push(placed(fenceEntry(line, lines, index, knows)));
    else if (line.role === 'deep') entries.push(entryAt('deep', '', line.number, 1));
    else if (rows > 0)
      entries.push(placed(tableOf(line, lines.slice(index + 1, index + rows), knows)));
    else if (isText) {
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
