import { placeAt } from '../../common/places.js';
import { splitLines } from '../../common/text.js';
import type { Place } from '../../model/place.js';
import { START, follow } from './block-states.js';
import { COMMENT_OPENER, type Comment, hideComments } from './comments.js';
import { isTooDeep, maskOf, prefixLength } from './masks.js';
import { type BlockRole, delimitsFrontMatter } from './remark.js';

/** Describes a line that is not blank, and its place in the block structure. */
export interface Line {
  /** Spaces take the place of any HTML comments. */
  text: string;
  number: number;
  /** A `deep` line is nested past the limit. Front matter has `open`, `matter` and `close`. */
  role: Exclude<BlockRole, 'blank'> | 'deep';
  quoted: boolean;
  /** Counts the characters of its indentation, quote marks and list markers. */
  prefix: number;
}

/** remark slows down sharply with depth, so it is not asked about a line with a longer prefix. */
const MAX_PREFIX = 64;
const FRONT_MATTER_END = /^---\s*$/;
const KEY_OR_OBJECT_START = /^\s*["'{]?[^\s:：>*-][^:：]{0,80}[:：]|^\s*\{/;
const MARKDOWN_FENCE = /^(`{3,}|~{3,})\s*(?:md|markdown)\s*$/i;

export const placeOfLine = (file: string, line: Line | undefined): Place =>
  line
    ? placeAt(file, line.number, line.prefix + 1, line.text.trimEnd().length - line.prefix)
    : placeAt(file);

export const contentOf = (line: Line): string => line.text.slice(line.prefix).trimEnd();

/** Counts the lines of a file's front matter, delimiters included. */
function frontMatterLength(texts: string[]): number {
  if (!texts[0]?.startsWith('---')) return 0;
  const end = texts.findIndex((text, index) => index > 0 && FRONT_MATTER_END.test(text));
  if (end < 0) return 0;
  // Front matter starts with a key. A reply that opens with a rule goes on with prose.
  const first = texts.slice(1, end).find((text) => text.trim() && !text.startsWith('#'));
  if (!first || !KEY_OR_OBJECT_START.test(first)) return 0;
  return delimitsFrontMatter(`${texts[0]}\n${texts[end]}`) ? end + 1 : 0;
}

function roleInFrontMatter(number: number, length: number): Line['role'] {
  if (number === 1) return 'open';
  return number === length ? 'close' : 'matter';
}

/** Guesses the role of a line whose prefix is too long for remark. */
function roleWithoutRemark(text: string, prefix: number, above: Line | undefined): Line['role'] {
  if (above?.role === 'open' || above?.role === 'code') return 'code';
  return isTooDeep(text, prefix) ? 'deep' : 'text';
}

/** A reply copied from a chat often comes whole inside one Markdown fence. */
function dropEnclosingFence(texts: string[]): void {
  const first = texts.findIndex((text) => text.trim());
  const fence = MARKDOWN_FENCE.exec(texts[first] ?? '')?.[1];
  const last = texts.findLastIndex((text) => text.trim());
  if (!fence || last <= first || texts[last]?.trim() !== fence) return;
  texts[first] = '';
  texts[last] = '';
}

/** Lays out a Markdown file line by line. Its HTML comments are added to `comments`. */
export function linesOf(source: string, comments: Comment[] = []): Line[] {
  const texts = source.includes('\r') ? splitLines(source) : source.split('\n');
  const hasComments = source.includes(COMMENT_OPENER);
  dropEnclosingFence(texts);
  const matterLength = frontMatterLength(texts);

  const lines: Line[] = [];
  let state = START;
  let number = 0;
  for (let text of texts) {
    number++;
    if (number <= matterLength) {
      const role = roleInFrontMatter(number, matterLength);
      if (text.trim()) lines.push({ text, number, role, quoted: false, prefix: 0 });
      continue;
    }
    if (text === '') {
      state = follow(state, '').next;
      continue;
    }
    let prefix = prefixLength(text);
    if (prefix > MAX_PREFIX) {
      const role = roleWithoutRemark(text, prefix, lines.at(-1));
      const quoted = text.trimStart().startsWith('>');
      if (text.trim()) lines.push({ text, number, role, quoted, prefix });
      continue;
    }
    let transition = follow(state, maskOf(text, prefix));
    const mayHaveComment = hasComments && transition.role !== 'code' && transition.role !== 'open';
    const shown = mayHaveComment ? hideComments(texts, number - 1, prefix, comments) : undefined;
    if (shown !== undefined) {
      text = shown;
      prefix = prefixLength(text);
      transition = follow(state, maskOf(text, prefix));
    }
    const { role, quoted, next } = transition;
    if (role !== 'blank') lines.push({ text, number, role, quoted, prefix });
    state = next;
  }
  return lines;
}
