import { placeAt } from '../../common/places.js';
import { splitLines } from '../../common/text.js';
import type { Place } from '../../model/place.js';
import { MAX_PREFIX, START, follow, isTooDeep, maskOf, prefixLength } from './block-states.js';
import { hideComments } from './comments.js';
import { type BlockRole, delimitsFrontMatter } from './remark.js';

/** A line that is not blank, with its place in the block structure. */
export interface Line {
  /** Its text, with spaces in place of HTML comments. */
  text: string;
  number: number;
  /** `deep` is a line nested past the limit. Front matter has `open`, `matter` and `close` lines. */
  role: Exclude<BlockRole, 'blank'> | 'deep';
  quoted: boolean;
  /** The length of its indentation, quote marks and list markers. */
  prefix: number;
}

export interface Comment {
  text: string;
  line: number;
}

export const placeOfLine = (file: string, line: Line | undefined): Place =>
  line
    ? placeAt(file, line.number, line.prefix + 1, line.text.trimEnd().length - line.prefix)
    : placeAt(file);

export const contentOf = (line: Line): string => line.text.slice(line.prefix).trimEnd();

/** The number of lines that front matter takes, delimiters included. */
function frontMatterLength(texts: string[]): number {
  if (!texts[0]!.startsWith('---')) return 0;
  const end = texts.findIndex((text, index) => index > 0 && /^---\s*$/.test(text));
  // A reply that opens with a rule has prose here, where front matter has a key.
  const first = texts.slice(1, end).find((text) => text.trim() && !text.startsWith('#'));
  if (end < 0 || !/^\s*["'{]?[^\s:：>*-][^:：]{0,80}[:：]|^\s*\{/.test(first ?? '')) return 0;
  return delimitsFrontMatter(`${texts[0]}\n${texts[end]}`) ? end + 1 : 0;
}

/** A reply copied from a chat often comes whole inside one Markdown fence. */
function dropEnclosingFence(texts: string[]): void {
  const first = texts.findIndex((text) => text.trim());
  const fence = /^(`{3,}|~{3,})\s*(?:md|markdown)\s*$/i.exec(texts[first] ?? '')?.[1];
  const last = texts.findLastIndex((text) => text.trim());
  if (fence && last > first && texts[last]!.trim() === fence) texts[first] = texts[last] = '';
}

/** Lays out a Markdown file line by line. Its HTML comments are added to `comments`. */
export function linesOf(text: string, comments: Comment[] = []): Line[] {
  const texts = text.includes('\r') ? splitLines(text) : text.split('\n');
  const hasComments = text.includes('<!--');
  dropEnclosingFence(texts);

  const lines: Line[] = [];
  const matter = frontMatterLength(texts);
  for (let index = 0; index < matter; index++) {
    const role = index === 0 ? 'open' : index === matter - 1 ? 'close' : 'matter';
    if (texts[index]!.trim())
      lines.push({ text: texts[index]!, number: index + 1, role, quoted: false, prefix: 0 });
  }

  let state = START;
  for (let index = matter; index < texts.length; index++) {
    let line = texts[index]!;
    if (line === '') {
      state = follow(state, '').next;
      continue;
    }
    let prefix = prefixLength(line);
    if (prefix > MAX_PREFIX) {
      const above = lines.at(-1)?.role;
      const role =
        above === 'open' || above === 'code' ? 'code' : isTooDeep(line, prefix) ? 'deep' : 'text';
      if (line.trim())
        lines.push({
          text: line,
          number: index + 1,
          role,
          quoted: line.trimStart()[0] === '>',
          prefix,
        });
      continue;
    }
    let edge = follow(state, maskOf(line, prefix));
    if (
      hasComments &&
      edge.role !== 'code' &&
      edge.role !== 'open' &&
      hideComments(texts, index, prefix, comments)
    ) {
      line = texts[index]!;
      prefix = prefixLength(line);
      edge = follow(state, maskOf(line, prefix));
    }
    state = edge.next;
    if (edge.role !== 'blank')
      lines.push({ text: line, number: index + 1, role: edge.role, quoted: edge.quoted, prefix });
  }
  return lines;
}
