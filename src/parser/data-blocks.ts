import { BrokenSyntaxError } from '../model/errors.js';
import { expandTabs } from './block-states.js';
import { type Entry, entryAt, splitPair } from './entry.js';
import { jsonEntries } from './json.js';
import type { Line } from './lines.js';
import { nest } from './nesting.js';
import { yamlEntries } from './yaml.js';

/** Anchors, inline maps and lists of maps; the rest of YAML is lines of `key: value`, which read faster as such. */
const NEEDS_YAML = /(?:^|[:-] +)(?:&\w|\[? *\{[^{}\n]*:)|^ *- +[\w"']+:.*\n +[\w"']+:/m;
const ITEM = /^([ \t\u3000]*)([-+*•][ \t]+|\d{1,9}[.)][ \t]+)?/;

function lineEntries(texts: string[], firstLine: number): Entry {
  const entries: Entry[] = [];
  texts.forEach((text, index) => {
    const [prefix, indent, marker] = ITEM.exec(text) as unknown as [string, string, string?];
    const content = text.slice(prefix.length).trimEnd();
    if (!content || content.startsWith('#')) return;
    const entry = splitPair(entryAt('line', content, firstLine + index, prefix.length + 1));
    if (/^[|>][-+]?(?:\s+#.*)?$/.test(entry.value)) entry.value = '';
    entry.indent = expandTabs(indent).length;
    entry.marker = marker ? '-' : '';
    entries.push(entry);
  });
  return nest(entryAt('data', '', firstLine, 1), entries);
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
export function dataEntries(lines: Line[]): Entry[] {
  if (lines.length === 0) return [];
  const firstLine = lines[0]!.number;
  const texts = new Array<string>(lines.at(-1)!.number - firstLine + 1).fill('');
  for (const { text, number, quoted } of lines) {
    texts[number - firstLine] = quoted ? text.replace(/^[\s>]+/, (marks) => ' '.repeat(marks.length)) : text;
  }
  return (structuredEntries(texts.join('\n'), firstLine) ?? lineEntries(texts, firstLine)).children;
}
