// Cuts a line into its `label: value` pairs.
import { type Entry, type KnowsLabel, entryAt } from './entry.js';
import { rendered } from './markdown/remark.js';

export const MAX_LABEL_LENGTH = 90;
/** Past this, a line is prose or data and is not searched for further pairs. */
const MAX_CUT_LENGTH = 2000;

const OPENERS = /^(?:\*\*|__|[*_`"'[])+/;
const DRIVE_OR_SCHEME = /(?:^|[^A-Za-z_])(?:[A-Za-z]|https?|file)$/;
const MAY_HOLD_SEVERAL = /[:：=＝【].*[:：=＝【]|[|｜;；。·,，、.\t\u3000].*[:：=＝【]/;
const MARKS = /[(（]|[)）]|[:：=＝]|【|[|｜;；。·•,，、\t\u3000]|\.\s|\s[/—–-]\s|\s{2,}/g;
const BARS = '|｜·•\t\u3000';
const MAX_UNKNOWN_LABEL_LENGTH = 30;
const DELIMITERS = ':：=＝';
const TRAILING_SEPARATORS = /(?:[\s|｜;；。·•,，、]|\s[/—–-]){1,12}$/;
const CLAUSE_BREAK = /[|｜;；。·•.\t\u3000]/;
const LAST_WORD = /\s(\S+\s*)$/;
const ONE_WORD = /^\s*[!-~]+\s*$/;
const BRACKETED_LABEL = /^【([^】]{1,40})】[:：\s]*/;
/** Other ways to part a label from its value. Prose has these too, so the label must be known. */
const WEAK_LABELS = [
  /^([^=＝]{1,60}?)\s*[=＝](?![=>])\s*/,
  /^(\*\*[^*]{1,60}\*\*)\s*[—–-]*\s*/,
  /^(.{1,40}?)(?:\s*[.…·]{2,}\s*|\t|\s[—–-]{1,2}\s|——|[?？])\s*/,
];
/** A row of dots between two columns. Prose has three at most. */
const DOT_LEADER = /^([^.]{1,40}?) ?\.{4,} /;
const ENDS_AS_LABEL = /[:：=＝】][\s*_`"',]*$/;
/** A sentence, a log's line with its time of day, or a tool call as a terminal shows it. */
const NO_LABEL_ALONE = /[.。!！]$|\d:\d\d|^(?:Task|Agent)\(.*\)$/;

/** Most such text is prose, which is not worth a call to remark. */
const withoutEmphasis = (text: string): string => text.replace(/[*`]/g, '').trim();

/** The colon that ends a label, as opposed to that of a drive letter, a URL or a time of day. */
function isLabelColon(text: string, colon: number): boolean {
  const next = text.charAt(colon + 1);
  if (next === '/' || next === '\\')
    return !DRIVE_OR_SCHEME.test(text.slice(Math.max(0, colon - 8), colon));
  return !(next >= '0' && next <= '9' && /\d/.test(text.charAt(colon - 1)));
}

function labelColon(text: string): number {
  for (let colon = -1; ;) {
    const narrow = text.indexOf(':', colon + 1);
    const wide = text.indexOf('：', colon + 1);
    colon = wide >= 0 && (narrow < 0 || wide < narrow) ? wide : narrow;
    if (colon < 0 || colon >= MAX_LABEL_LENGTH) return -1;
    if (isLabelColon(text, colon)) return colon;
  }
}

/** The emphasis, quotes or code span that a label opens and leaves for the value to close. */
function leftOpen(label: string): string[] {
  const openers = OPENERS.exec(label)?.[0];
  if (!openers) return [];
  const rest = label.slice(openers.length);
  return (openers.match(/\*\*|__|./g) ?? []).filter((mark) => {
    if (mark === '[') return !rest.includes(']');
    return mark === '_' ? !rest.trimEnd().endsWith(mark) : !rest.includes(mark);
  });
}

function labelled(entry: Entry, label: string, value: string): Entry {
  entry.label = rendered(label);
  entry.value = value;
  entry.column += entry.text.length - value.length;
  return entry;
}

function splitAtColon(entry: Entry, colon: number): Entry {
  const label = entry.text.slice(0, colon);
  let rest = entry.text.slice(colon + 1);
  let reopened = '';
  for (const mark of leftOpen(label).reverse()) {
    // `**key:** value` closes at once; in `**key: value**` the mark wraps the value too.
    const trimmed = rest.trimStart();
    const closesAtOnce =
      rest.startsWith(mark) || (trimmed.startsWith(mark) && !trimmed.includes(mark, mark.length));
    if (closesAtOnce) rest = trimmed.slice(mark.length);
    else reopened = mark + reopened;
  }
  const value = rest.trimStart();
  return labelled(entry, label, value && reopened + value);
}

/** Splits an entry's text into label and value. A heading, or a known label alone, is a label with a blank value. */
export function splitPair(entry: Entry, knows: KnowsLabel): Entry {
  const { text } = entry;
  const bracketed = text.startsWith('【') ? BRACKETED_LABEL.exec(text) : null;
  if (bracketed) return labelled(entry, bracketed[1] ?? '', text.slice(bracketed[0].length));

  const colon = labelColon(text);
  if (colon > 0 && knows(rendered(text.slice(0, colon)))) return splitAtColon(entry, colon);
  for (const pattern of entry.form === 'heading' ? [] : WEAK_LABELS) {
    const [whole, label] = pattern.exec(text) ?? [];
    if (whole && label && knows(withoutEmphasis(label)))
      return labelled(entry, label, text.slice(whole.length));
  }
  const [leader, led] = DOT_LEADER.exec(text) ?? [];
  if (leader && led && (colon < 0 || colon > leader.length))
    return labelled(entry, led, text.slice(leader.length));
  if (colon > 0) return splitAtColon(entry, colon);
  if (text.length > MAX_LABEL_LENGTH) return entry;
  const isLabelAlone =
    entry.form === 'heading' || (!NO_LABEL_ALONE.test(text) && knows(withoutEmphasis(text)));
  return isLabelAlone ? labelled(entry, text, '') : entry;
}

/** A known label with no colon or other mark after it. With nothing under it, it is only a word. */
export const isBareLabel = ({ form, label, value, text }: Entry): boolean =>
  form === 'line' &&
  label !== undefined &&
  value === '' &&
  text !== '' &&
  !ENDS_AS_LABEL.test(text);

export function withoutLabel(entry: Entry): void {
  entry.label = undefined;
  entry.value = entry.text;
  entry.column -= entry.text.length;
}

/** Where the known labels after the start of a line begin. What stands in brackets is a remark and is not cut. */
function cutsIn(text: string, knows: KnowsLabel): number[] {
  const isKnown = (label: string): boolean =>
    label.length <= MAX_LABEL_LENGTH && knows(rendered(label));
  const cuts: number[] = [];
  let depth = 0;
  let clauseStart = 0;
  let valueStart = 0;
  let isBarred = false;
  for (const { 0: mark, index } of text.matchAll(MARKS)) {
    if (mark === '(' || mark === '（') depth++;
    else if (mark === ')' || mark === '）') depth = Math.max(0, depth - 1);
    else if (depth > 0) continue;
    else if (mark === '【') {
      if (index > 0 && isKnown(BRACKETED_LABEL.exec(text.slice(index))?.[1] ?? ''))
        cuts.push(index);
    } else if (!DELIMITERS.includes(mark)) {
      clauseStart = index + mark.length;
      isBarred = BARS.includes(mark);
    } else if (isLabelColon(text, index)) {
      const isFirstLabel = valueStart === 0 && (clauseStart === 0 || isKnown(text.slice(0, index)));
      const start = Math.max(clauseStart, valueStart);
      const clause = text.slice(start, index);
      const lastWord = LAST_WORD.exec(clause.slice(-MAX_LABEL_LENGTH))?.[1] ?? '';
      // In `a=1 b=2` nothing but a space parts the pairs.
      const followsValue =
        start === valueStart && lastWord !== '' && ONE_WORD.test(clause.slice(0, -lastWord.length));
      // Prose has no bars, and no equals signs, so there even an unknown label starts a pair.
      const isPlainlyPair =
        valueStart > 0 && (isBarred || mark === '=') && clause.length <= MAX_UNKNOWN_LABEL_LENGTH;
      if (!isFirstLabel && clauseStart > valueStart && (isPlainlyPair || isKnown(clause)))
        cuts.push(start);
      else if (!isFirstLabel && followsValue && (mark === '=' || isKnown(lastWord)))
        cuts.push(index - lastWord.length);
      valueStart = index + 1;
    }
  }
  return cuts;
}

function withoutEnclosingBrackets(entry: Entry): Entry {
  if (!/^[(（][^()（）]*[:：=][^()（）]*[)）]$/.test(entry.text)) return entry;
  entry.text = entry.value = entry.text.slice(1, -1);
  entry.column++;
  return entry;
}

/** The pairs on a line, each an entry of its own. Words before the first of them are an entry without a label. */
export function pairsIn(line: Entry, knows: KnowsLabel): Entry[] {
  const { text, column } = withoutEnclosingBrackets(line);
  const cuts =
    text.length <= MAX_CUT_LENGTH && MAY_HOLD_SEVERAL.test(text) ? cutsIn(text, knows) : [];
  if (cuts.length === 0) return [splitPair(line, knows)];

  const pairs: Entry[] = [];
  for (const [index, start] of [0, ...cuts].entries()) {
    const piece = text.slice(start, cuts[index]);
    const trimmed = piece.trimStart();
    const pieceColumn = column + start + piece.length - trimmed.length;
    const entry = entryAt(
      line.form,
      trimmed.replace(TRAILING_SEPARATORS, ''),
      line.line,
      pieceColumn,
    );
    if (!entry.text) continue;
    entry.marker = line.marker;
    entry.indent = line.indent;
    entry.quoted = line.quoted;
    entry.afterBlank = line.afterBlank && pairs.length === 0;
    entry.follows = pairs.at(-1);
    entry.continuesClause =
      start > 0 && !CLAUSE_BREAK.test(text.slice(Math.max(0, start - 3), start));
    pairs.push(splitPair(entry, knows));
  }
  return pairs;
}
