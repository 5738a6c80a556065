// A mask is a line reduced to what decides its place in the block structure: `* some words`
// becomes `- x`, and `## Title` becomes `#`. A file has many lines but few different masks.
import { MAX_NESTING } from '../../model/vocabulary.js';

const PREFIX = /(?:[ \t>]|[-+*](?=[ \t]|$)|\d{1,9}[.)](?=[ \t]|$)){0,300}/y;
const SPACES_AND_DIGITS = /[\s\d]/g;
const EMPHASIS_OR_CODE_START = /^(?:\*\*?|`)[^-=*_`\s]/;
const EMPHASIS_START_LENGTH = '**x'.length;
const HEADING_START = /^#{1,6}(?:[ \t]|$)/;
const FENCE_AND_LANGUAGE = /^(`{3,}(?=[^`]*$)|~{3,})\s*(\S)?/;
const ONLY_RULE_MARKS = /^[-=*_ \t]*$/;
const LONG_RULE = /([-=*_])\1{3,}/g;
const TAB_WIDTH = 4;
const ASCII_SIZE = 128;

/** A line that starts with any other character can only be paragraph text. */
const MAY_START_BLOCK = new Uint8Array(ASCII_SIZE);
for (const character of ' \t>-+*0123456789#`~=_') MAY_START_BLOCK[character.charCodeAt(0)] = 1;

/** Counts the characters of a line's prefix: its indentation, quote marks and list markers. */
export function prefixLength(text: string): number {
  if (MAY_START_BLOCK[text.charCodeAt(0)] !== 1) return 0;
  PREFIX.lastIndex = 0;
  PREFIX.test(text);
  return PREFIX.lastIndex;
}

export const isTooDeep = (text: string, prefix: number): boolean =>
  text.slice(0, prefix).replace(SPACES_AND_DIGITS, '').length > MAX_NESTING;

export function expandTabs(text: string): string {
  let added = 0;
  return text.replace(/\t/g, (_, index: number) => {
    const width = TAB_WIDTH - ((index + added) % TAB_WIDTH);
    added += width - 1;
    return ' '.repeat(width);
  });
}

function maskOfContent(content: string): string {
  if (HEADING_START.test(content)) return '#';
  const match = FENCE_AND_LANGUAGE.exec(content);
  const fence = match?.[1];
  if (!fence) return 'x';
  return fence.slice(0, MAX_NESTING) + (match[2] ? 'x' : '');
}

/** Only a list that starts at 1 can interrupt a paragraph. Of other numbers, the width matters. */
const maskOfNumber = (number: string): string =>
  number === '1' ? number : '2'.repeat(number.length);

export function maskOf(text: string, prefix: number): string {
  const isPlainText = prefix < text.length && MAY_START_BLOCK[text.charCodeAt(prefix)] !== 1;
  // Most lines are text, list items or headings, so these skip the slower work below.
  const opensText =
    isPlainText ||
    (prefix <= 2 &&
      EMPHASIS_OR_CODE_START.test(text.slice(prefix, prefix + EMPHASIS_START_LENGTH)));
  if (opensText && prefix === 0) return 'x';
  if (opensText && prefix === 2 && text[1] === ' ' && '-*+'.includes(text.charAt(0))) return '- x';
  if (prefix === 0 && (text.startsWith('## ') || text.startsWith('### '))) return '#';

  const content = text.slice(prefix);
  const markers = text.slice(0, prefix).replace(/\d+/g, maskOfNumber);
  // Rules, underlines and empty items depend on their exact characters.
  const keepsCharacters = !isPlainText && ONLY_RULE_MARKS.test(content);
  const mask = keepsCharacters
    ? markers + content.replace(LONG_RULE, '$1$1$1').slice(0, MAX_NESTING)
    : markers.replace(/[+*]/g, '-') + (isPlainText ? 'x' : maskOfContent(content));
  return (mask.includes('\t') ? expandTabs(mask) : mask).trimEnd();
}
