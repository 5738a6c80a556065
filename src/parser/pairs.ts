// This file splits the text of one `label: value` pair.
import { DIGIT, EMPHASIS_MARKS } from '../common/patterns.js';
import type { Entry, KnowsLabel } from './entry.js';
import { rendered } from './markdown/remark.js';

export const MAX_LABEL_LENGTH = 90;
export const BRACKETED_LABEL = /^【([^】]{1,40})】[:：\s]*/;

const OPENERS = /^(?:\*\*|__|[*_`"'[])+/;
const EACH_OPENER = /\*\*|__|./g;
const DRIVE_OR_SCHEME = /(?:^|[^A-Za-z_])(?:[A-Za-z]|https?|file)$/;
/** This many characters hold the longest scheme and the character before it. */
const SCHEME_LOOKBACK = 8;
/** These separate a label without a colon. Prose has them too, so the label must be known. */
const WEAK_LABELS = [
  /^([^=＝]{1,60}?)\s*[=＝](?![=>])\s*/,
  /^(\*\*[^*]{1,60}\*\*)\s*[—–-]*\s*/,
  /^(.{1,40}?)(?:\s*[.…·]{2,}\s*|\t|\s[—–-]{1,2}\s|——|[?？])\s*/,
];
/** Matches a label and a row of dots after it. Prose has three dots at most. */
const DOT_LEADER = /^([^.]{1,40}?) ?\.{4,} /;
const ENDS_AS_LABEL = /[:：=＝】][\s*_`"',]*$/;
/** A sentence, a log line with a time of day and a terminal's tool call are never labels. */
const NO_LABEL_ALONE = /[.。!！]$|\d:\d\d|^(?:Task|Agent)\(.*\)$/;

/** This is a cheap form of `rendered`, for text that will most likely turn out to be prose. */
const withoutEmphasis = (text: string): string => text.replace(EMPHASIS_MARKS, '').trim();

/** Tells the colon that ends a label from that of a drive letter, a URL or a time of day. */
export function isLabelColon(text: string, colon: number): boolean {
  const next = text.charAt(colon + 1);
  if (next === '/' || next === '\\')
    return !DRIVE_OR_SCHEME.test(text.slice(Math.max(0, colon - SCHEME_LOOKBACK), colon));
  return !(next >= '0' && next <= '9' && DIGIT.test(text.charAt(colon - 1)));
}

function labelColon(text: string): number | undefined {
  let from = 0;
  while (from < MAX_LABEL_LENGTH) {
    const narrow = text.indexOf(':', from);
    const wide = text.indexOf('：', from);
    const colon = wide >= 0 && (narrow < 0 || wide < narrow) ? wide : narrow;
    if (colon < 0 || colon >= MAX_LABEL_LENGTH) break;
    if (isLabelColon(text, colon)) return colon;
    from = colon + 1;
  }
  return undefined;
}

/** Returns the marks of emphasis, quotes or code that a label opens and does not close. */
function leftOpen(label: string): string[] {
  const openers = OPENERS.exec(label)?.[0];
  if (!openers) return [];
  const rest = label.slice(openers.length);
  return (openers.match(EACH_OPENER) ?? []).filter((mark) => {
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

/**
 * Splits an entry's text into label and value. A heading, or a known label alone, becomes a label
 * with a blank value.
 */
export function splitPair(entry: Entry, knows: KnowsLabel): Entry {
  const { text } = entry;
  const bracketed = text.startsWith('【') ? BRACKETED_LABEL.exec(text) : null;
  if (bracketed) return labelled(entry, bracketed[1] ?? '', text.slice(bracketed[0].length));

  const colon = labelColon(text);
  const hasLabel = colon !== undefined && colon > 0;
  if (hasLabel && knows(rendered(text.slice(0, colon)))) return splitAtColon(entry, colon);
  for (const pattern of entry.form === 'heading' ? [] : WEAK_LABELS) {
    const [whole, label] = pattern.exec(text) ?? [];
    if (whole && label && knows(withoutEmphasis(label)))
      return labelled(entry, label, text.slice(whole.length));
  }
  const [leader, leaderLabel] = DOT_LEADER.exec(text) ?? [];
  if (leader && leaderLabel && (colon === undefined || colon > leader.length))
    return labelled(entry, leaderLabel, text.slice(leader.length));
  if (hasLabel) return splitAtColon(entry, colon);
  if (text.length > MAX_LABEL_LENGTH) return entry;
  const isLabelAlone =
    entry.form === 'heading' || (!NO_LABEL_ALONE.test(text) && knows(withoutEmphasis(text)));
  return isLabelAlone ? labelled(entry, text, '') : entry;
}

/** A bare label has no colon or other mark after it. With nothing under it, it is only a word. */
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
