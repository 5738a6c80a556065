import { BrokenSyntaxError } from '../../common/errors.js';
import { type Entry, type KnowsLabel, entryAt } from '../entry.js';
import { expandTabs } from '../markdown/block-states.js';
import type { Line } from '../markdown/lines.js';
import { nest } from '../nesting.js';
import { pairsIn } from '../pairs.js';
import { jsonEntries } from './json.js';
import { yamlEntries } from './yaml.js';

/** Anchors, inline maps and lists of maps; the rest of YAML is lines of `key: value`, which read faster as such. */
const NEEDS_YAML = /(?:^|[:-] +)(?:&\w|\[? *\{[^{}\n]*:)|^ *- +[^\s:]+:.*\n +[^\s:-]+:/m;
const BLOCK_SCALAR_MARK = /(?<=:) +[|>][-+]?(?:\s+#.*)?$/;
const ITEM = /^([ \t\u3000]*)([-+*•][ \t]+|\d{1,9}[.)][ \t]+)?/;

function lineEntries(texts: string[], firstLine: number, knows: KnowsLabel): Entry {
  const entries: Entry[] = [];
  texts.forEach((text, index) => {
    const [prefix, indent, marker] = ITEM.exec(text) as unknown as [string, string, string?];
    const content = text.slice(prefix.length).trimEnd();
    if (!content || content.startsWith('#')) return;
    const line = entryAt(
      'line',
      content.replace(BLOCK_SCALAR_MARK, ''),
      firstLine + index,
      prefix.length + 1,
    );
    line.indent = expandTabs(indent).length;
    line.marker = marker ? '-' : '';
    entries.push(...pairsIn(line, knows));
  });
  return nest(entryAt('data', '', firstLine, 1), entries, knows);
}

function structuredEntries(source: string, firstLine: number): Entry | undefined {
  try {
    if (/^\s*(?:\{\s*["}]|\[\s*\{)/.test(source)) return jsonEntries(source, firstLine);
    return NEEDS_YAML.test(source) ? yamlEntries(source, firstLine) : undefined;
  } catch (error) {
    if (error instanceof BrokenSyntaxError) return undefined;
    throw error;
  }
}

/** The entries in a fence or front matter. What is not quite JSON or YAML is still read line by line. */
export function dataEntries(lines: Line[], knows: KnowsLabel): Entry[] {
  if (lines.length === 0) return [];
  const firstLine = lines[0]!.number;
  const texts = new Array<string>(lines.at(-1)!.number - firstLine + 1).fill('');
  for (const { text, number, quoted } of lines) {
    texts[number - firstLine] = quoted
      ? text.replace(/^[\s>]+/, (marks) => ' '.repeat(marks.length))
      : text;
  }
  return (structuredEntries(texts.join('\n'), firstLine) ?? lineEntries(texts, firstLine, knows))
    .children;
}
