// remark decides all block structure, but it is slow per line, so it sees each kind of line only once in each
// state. A state is a prelude: the few masked lines that put remark where the real file would have put it.
import type { Nodes } from 'mdast';
import { toString } from 'mdast-util-to-string';
import remarkFrontmatter from 'remark-frontmatter';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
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

/** What a line is, whether it is quoted, and the prelude that stands for the file after it. */
export type Step = [role: BlockRole, quoted: boolean, prelude: string];

// Fields inside `<details>` count, and a `<placeholder>` or `[note]: …` must not swallow the lines after it.
const blockParser = unified()
  .use(remarkParse)
  .use(remarkFrontmatter)
  .data('micromarkExtensions', [{ disable: { null: ['htmlFlow', 'definition'] } }])
  .freeze();

export const parseBlocks = (text: string): Nodes => blockParser.parse(text);

const MARKUP = /[*`[<&\\~]|^_/;
const LEFTOVER_MARKS = /^[\s*_`"']+|[\s*_`"']+$/g;

/** A heading or label as a reader sees it, without its emphasis, links, tags and entities. */
const withoutMarkup = memoized((source: string) =>
  toString(parseBlocks(`# ${source}`), { includeHtml: false }).replace(LEFTOVER_MARKS, ''),
);

export const rendered = (source: string): string =>
  MARKUP.test(source) ? withoutMarkup(source) : source.trim();

/** Whether remark-frontmatter takes two lines for the delimiters of front matter. */
export const delimitsFrontMatter = memoized(
  (delimiters: string) => firstChild(parseBlocks(delimiters))?.type === 'yaml',
);

const MAX_HISTORY = 16;
const CONTAINERS = new Set(['root', 'blockquote', 'list', 'listItem']);
const firstChild = (node: Nodes): Nodes | undefined =>
  'children' in node ? node.children[0] : undefined;
const startOf = (node: Nodes): { line: number; column: number } => node.position!.start;

function lastBlocks(root: Nodes): Nodes[] {
  const chain: Nodes[] = [];
  for (
    let node = root;
    CONTAINERS.has(node.type) && 'children' in node && node.children.length > 0;
  ) {
    node = node.children.at(-1)!;
    if (node.type !== 'list') chain.push(node);
  }
  return chain;
}

const isFenced = (node: Nodes, lines: string[]): boolean =>
  node.type === 'code' &&
  /^[`~]/.test(lines[startOf(node).line - 1]!.slice(startOf(node).column - 1));

function roleOfLastLine(leaf: Nodes | undefined, lines: string[]): BlockRole {
  const last = lines.at(-1)!;
  if (!leaf || leaf.position!.end.line < lines.length) return 'blank';
  const startsHere = startOf(leaf).line === lines.length;
  if (leaf.type === 'paragraph') return 'text';
  if (leaf.type === 'heading') return startsHere ? 'heading' : 'underline';
  if (leaf.type === 'thematicBreak') return 'rule';
  if (leaf.type !== 'code') return 'blank';
  if (!isFenced(leaf, lines)) return last.trim() ? 'indented' : 'blank';
  if (startsHere) return 'open';
  const fence = /[`~]+$/.exec(last)?.[0];
  if (fence && !leaf.value.includes(fence)) return 'close';
  return leaf.value.trim() ? 'code' : 'blank';
}

/** The lines that opened the blocks which are still open, with what has closed since cut away. */
function preludeAfter(chain: Nodes[], lines: string[]): string {
  const kept = new Map<number, string>();
  for (const node of chain) {
    const { line, column } = startOf(node);
    const text = lines[line - 1]!;
    const first = CONTAINERS.has(node.type) ? firstChild(node) : undefined;
    // An empty heading holds the place of a closed first child: it ends at once and interrupts nothing.
    if (first && startOf(first).line === line)
      kept.set(line, `${text.slice(0, startOf(first).column - 1)}#`);
    else kept.set(line, node.type === 'paragraph' ? `${text.slice(0, column - 1)}x` : text);
  }
  const leaf = chain.at(-1);
  const ends =
    leaf && leaf.type !== 'paragraph' && !CONTAINERS.has(leaf.type)
      ? [Math.min(leaf.position!.end.line, lines.length)]
      : [];
  for (const line of [...ends, lines.length]) if (!kept.has(line)) kept.set(line, lines[line - 1]!);
  return [...kept.values()].map((line) => `${line}\n`).join('');
}

export function step(prelude: string, mask: string): Step {
  // The blank first line keeps a rule at the start of a prelude from opening front matter.
  const source = `\n${prelude}${mask}`;
  const lines = source.split('\n');
  const chain = lastBlocks(parseBlocks(`${source}\n`));
  const leaf = chain.at(-1);
  const role = roleOfLastLine(leaf, lines);
  const quoted = role !== 'blank' && chain.some((node) => node.type === 'blockquote');

  const continues = role === 'code' || (role === 'text' && startOf(leaf!).line < lines.length);
  if (continues) return [role, quoted, prelude];
  // remark treats indented code that closes a container a little differently, so what it closed has to stay.
  const keepsHistory =
    leaf?.type === 'code' &&
    !isFenced(leaf, lines) &&
    /[-+*>\d]/.test(prelude) &&
    lines.length <= MAX_HISTORY;
  if (keepsHistory)
    return [
      role,
      quoted,
      `${[...lines.slice(1, Math.min(startOf(leaf).line, lines.length - 1)), mask].join('\n')}\n`,
    ];
  const leavesNothingOpen =
    chain.length <= 1 &&
    (role === 'blank'
      ? !leaf || leaf.type === 'paragraph'
      : /heading|underline|rule|close/.test(role));
  return [role, quoted, leavesNothingOpen ? '' : preludeAfter(chain, lines)];
}
