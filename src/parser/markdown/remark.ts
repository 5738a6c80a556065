// remark decides all block structure, but it is slow, so it sees each mask only once in each
// state. A state is written as a prelude: a few masked lines that open the same blocks as the
// real file has open.
import type { Nodes } from 'mdast';
import { toString } from 'mdast-util-to-string';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import { guaranteed } from '../../common/errors.js';
import { memoized } from '../../common/memoized.js';

export type BlockRole =
  | 'blank'
  | 'text'
  | 'heading'
  | 'underline'
  | 'rule'
  | 'open'
  | 'code'
  | 'close'
  | 'indented'
  | 'matter';

/** A step describes one line, and its prelude stands for the file up to the end of that line. */
export type Step = [role: BlockRole, quoted: boolean, prelude: string];

// HTML blocks and link definitions are turned off: fields inside `<details>` count, and a
// `<placeholder>` or `[note]: …` must not swallow the lines after it.
const blockParser = unified()
  .use(remarkParse)
  .use(remarkFrontmatter)
  .data('micromarkExtensions', [{ disable: { null: ['htmlFlow', 'definition'] } }])
  .freeze();

export const parseBlocks = (text: string): Nodes => blockParser.parse(text);

const MARKUP = /[*`[<&\\~]|^_/;
const LEFTOVER_MARKS = /^[\s*_`"']+|[\s*_`"']+$/g;

const withoutMarkup = memoized((source: string) =>
  toString(parseBlocks(`# ${source}`), { includeHtml: false }).replace(LEFTOVER_MARKS, ''),
);

/** Returns a heading or label as a reader sees it, without emphasis, links, tags or entities. */
export const rendered = (source: string): string =>
  MARKUP.test(source) ? withoutMarkup(source) : source.trim();

/** Tells whether remark-frontmatter takes two lines for the delimiters of front matter. */
export const delimitsFrontMatter = memoized(
  (delimiters: string) => firstChild(parseBlocks(delimiters))?.type === 'yaml',
);

const MAX_HISTORY_LINES = 16;
const CONTAINERS = new Set(['root', 'blockquote', 'list', 'listItem']);
const ROLES_THAT_END_A_BLOCK = new Set<BlockRole>(['heading', 'underline', 'rule', 'close']);
const CONTAINER_MARKER = /[-+*>\d]/;
const FENCE_START = /^[`~]/;
const FENCE_AT_END = /[`~]+$/;

const firstChild = (node: Nodes): Nodes | undefined =>
  'children' in node ? node.children[0] : undefined;
const lastBlockIn = (node: Nodes): Nodes | undefined =>
  CONTAINERS.has(node.type) && 'children' in node ? node.children.at(-1) : undefined;

const positionOf = (node: Nodes): NonNullable<Nodes['position']> =>
  guaranteed(node.position, 'the position of a Markdown block');
const startOf = (node: Nodes): { line: number; column: number } => positionOf(node).start;
const lineAt = (lines: string[], number: number): string =>
  guaranteed(lines[number - 1], 'a line of a Markdown block');

/** Returns the last block of a document, the last block in that, and so on. Lists are left out. */
function lastBlocks(root: Nodes): Nodes[] {
  const blocks: Nodes[] = [];
  for (let node = lastBlockIn(root); node; node = lastBlockIn(node)) {
    if (node.type !== 'list') blocks.push(node);
  }
  return blocks;
}

function isFenced(code: Nodes, lines: string[]): boolean {
  const { line, column } = startOf(code);
  return FENCE_START.test(lineAt(lines, line).slice(column - 1));
}

function roleOfLastLine(leaf: Nodes, lines: string[]): BlockRole {
  if (positionOf(leaf).end.line < lines.length) return 'blank';
  const last = lineAt(lines, lines.length);
  const startsHere = startOf(leaf).line === lines.length;
  if (leaf.type === 'paragraph') return 'text';
  if (leaf.type === 'heading') return startsHere ? 'heading' : 'underline';
  if (leaf.type === 'thematicBreak') return 'rule';
  if (leaf.type !== 'code') return 'blank';
  if (!isFenced(leaf, lines)) return last.trim() ? 'indented' : 'blank';
  if (startsHere) return 'open';
  const fence = FENCE_AT_END.exec(last)?.[0];
  if (fence && !leaf.value.includes(fence)) return 'close';
  return leaf.value.trim() ? 'code' : 'blank';
}

/** Returns the line that opens a block, with what has closed since then cut away. */
function openingLineOf(block: Nodes, lines: string[]): string {
  const { line, column } = startOf(block);
  const text = lineAt(lines, line);
  if (block.type === 'paragraph') return `${text.slice(0, column - 1)}x`;
  const first = CONTAINERS.has(block.type) ? firstChild(block) : undefined;
  if (!first || startOf(first).line !== line) return text;
  // An empty heading takes the first child's place, as it ends at once and interrupts nothing.
  return `${text.slice(0, startOf(first).column - 1)}#`;
}

const asPrelude = (lines: string[]): string => lines.map((line) => `${line}\n`).join('');

/** Builds a prelude from the lines that open the last blocks and the lines that may end them. */
function preludeAfter(blocks: Nodes[], leaf: Nodes, lines: string[]): string {
  const kept = new Map<number, string>();
  for (const block of blocks) kept.set(startOf(block).line, openingLineOf(block, lines));
  const keep = (number: number): void => {
    if (!kept.has(number)) kept.set(number, lineAt(lines, number));
  };
  if (leaf.type !== 'paragraph' && !CONTAINERS.has(leaf.type))
    keep(Math.min(positionOf(leaf).end.line, lines.length));
  keep(lines.length);
  return asPrelude([...kept.values()]);
}

/** Asks remark what a masked line is when it follows a prelude. */
export function step(prelude: string, mask: string): Step {
  // The blank first line keeps a rule at the start of a prelude from opening front matter.
  const source = `\n${prelude}${mask}`;
  const lines = source.split('\n');
  const blocks = lastBlocks(parseBlocks(`${source}\n`));
  const leaf = blocks.at(-1);
  if (!leaf) return ['blank', false, ''];
  const role = roleOfLastLine(leaf, lines);
  const quoted = role !== 'blank' && blocks.some((block) => block.type === 'blockquote');

  const continuesBlock = role === 'code' || (role === 'text' && startOf(leaf).line < lines.length);
  if (continuesBlock) return [role, quoted, prelude];

  // remark treats indented code a little differently when it closes a list or quote, so the
  // lines of what it closed have to stay.
  const isIndentedCode = leaf.type === 'code' && !isFenced(leaf, lines);
  if (isIndentedCode && CONTAINER_MARKER.test(prelude) && lines.length <= MAX_HISTORY_LINES) {
    const history = lines.slice(1, Math.min(startOf(leaf).line, lines.length - 1));
    return [role, quoted, asPrelude([...history, mask])];
  }

  const endsLeaf = role === 'blank' ? leaf.type === 'paragraph' : ROLES_THAT_END_A_BLOCK.has(role);
  const leavesNothingOpen = endsLeaf && blocks.length === 1;
  return [role, quoted, leavesNothingOpen ? '' : preludeAfter(blocks, leaf, lines)];
}
