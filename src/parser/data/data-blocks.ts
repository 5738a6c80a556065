import { BrokenSyntaxError } from '../../common/errors.js';
import { EMPTY_BOX, type Entry, type KnowsLabel, entryAt } from '../entry.js';
import { pairsIn } from '../line-pairs.js';
import type { Comment } from '../markdown/comments.js';
import type { Line } from '../markdown/lines.js';
import { expandTabs } from '../markdown/masks.js';
import { nest } from '../nesting.js';
import { jsonEntries } from './json.js';
import { yamlEntries } from './yaml.js';

const JSON_START = /^\s*(?:\{\s*["}]|\[\s*\{)/;
/**
 * Only anchors, inline maps and lists of maps need the YAML parser. The rest of YAML is lines of
 * `key: value`, which are faster to read one by one.
 */
const NEEDS_YAML = /(?:^|[:-] +)(?:&\w|\[? *\{[^{}\n]*:)|^ *- +[^\s:]+:.*\n +[^\s:-]+:/m;
const BLOCK_SCALAR_MARK = /(?<=:) +[|>][-+]?(?:\s+#.*)?$/;
/** After a single space, `#12`, `# 12` and `#general` are likelier to be words than a comment. */
const COMMENT = /\s#(?:$|\s(?!\d))|(?:\s\s|\t)#(?!\d)/;
const OPENING_QUOTATION = /^(?:"[^"]*"|'[^']*'|`[^`]*`)/;
const QUOTE_MARKS = /^[\s>]+/;
const INDENT_AND_MARKER = /^([ \t\u3000]*)([-+*•][ \t]+|\d{1,9}[.)][ \t]+)?/;

function commentIn(value: string): string {
  const rest = value.replace(OPENING_QUOTATION, '');
  const start = rest.search(COMMENT);
  return start < 0 ? '' : rest.slice(start);
}

/** Returns a test of whether a line lies in a block scalar. It must see the lines in order. */
function blockScalarTest(): (indent: number, content: string) => boolean {
  let blockIndent: number | undefined;
  return (indent, content) => {
    if (blockIndent !== undefined && indent > blockIndent) return true;
    blockIndent = BLOCK_SCALAR_MARK.test(content) ? indent : undefined;
    return false;
  };
}

function lineEntries(texts: string[], firstLine: number, knows: KnowsLabel): Entry {
  const entries: Entry[] = [];
  const isInBlockScalar = blockScalarTest();
  texts.forEach((text, index) => {
    const [prefix = '', indent = '', marker] = INDENT_AND_MARKER.exec(text) ?? [];
    const content = text.slice(prefix.length).trimEnd();
    if (!content || content.startsWith('#')) return;
    const withoutMark = content.replace(BLOCK_SCALAR_MARK, '');
    const line = entryAt('line', withoutMark, firstLine + index, prefix.length + 1);
    line.indent = expandTabs(indent).length;
    line.marker = marker ? '-' : '';
    line.isUnticked = content.startsWith(EMPTY_BOX);
    const isLiteral = isInBlockScalar(line.indent, content);
    for (const pair of pairsIn(line, knows)) {
      if (!isLiteral) pair.comment = commentIn(pair.value);
      entries.push(pair);
    }
  });
  return nest(entryAt('data', '', firstLine, 1), entries, knows);
}

function structuredEntries(source: string, firstLine: number): Entry | undefined {
  try {
    if (JSON_START.test(source)) return jsonEntries(source, firstLine);
    return NEEDS_YAML.test(source) ? yamlEntries(source, firstLine) : undefined;
  } catch (error) {
    if (error instanceof BrokenSyntaxError) return undefined;
    throw error;
  }
}

/** Reads a fence or front matter. What is not quite JSON or YAML is still read line by line. */
export function dataEntries(lines: Line[], knows: KnowsLabel): Entry[] {
  const first = lines[0];
  const last = lines.at(-1);
  if (!first || !last) return [];
  // Blank lines are put back, and quote marks become spaces, so that every place stays right.
  const texts = new Array<string>(last.number - first.number + 1).fill('');
  for (const { text, number, quoted } of lines) {
    texts[number - first.number] = quoted
      ? text.replace(QUOTE_MARKS, (marks) => ' '.repeat(marks.length))
      : text;
  }
  const root =
    structuredEntries(texts.join('\n'), first.number) ?? lineEntries(texts, first.number, knows);
  return root.children;
}

/** Returns the YAML comments in a fence or front matter. A block scalar has none. */
export function yamlCommentsIn(lines: Line[]): Comment[] {
  const comments: Comment[] = [];
  const isInBlockScalar = blockScalarTest();
  for (const { text, number } of lines) {
    const content = text.trim();
    const indent = text.length - text.trimStart().length;
    if (isInBlockScalar(indent, content)) continue;
    const comment = content.startsWith('#') ? content : commentIn(content);
    if (comment) comments.push({ text: comment.trim(), line: number });
  }
  return comments;
}
