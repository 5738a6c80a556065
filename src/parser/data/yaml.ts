import {
  type Document,
  type Node,
  type Range,
  type Scalar,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
} from 'yaml';
import { BrokenSyntaxError, UnreadableError, guaranteed, messageOf } from '../../common/errors.js';
import { MERGE_CONFLICT } from '../../common/patterns.js';
import { withLineFeeds } from '../../common/text.js';
import { MAX_NESTING } from '../../model/vocabulary.js';
import { type Entry, adopt, entryAt } from '../entry.js';
import { positionsIn } from '../positions.js';
import { TOO_DEEP_REASON } from './json.js';

/** This allows a large registry whose entries share one list, but not an alias bomb. */
const MAX_ALIASES = 2000;
/** YAML refuses `"C:\Users"` and `%USERPROFILE%\…`, but what the writer meant is plain. */
const HARMLESS_ERRORS = new Set(['BAD_DQ_ESCAPE', 'BAD_SCALAR_START']);

const INDENT = /^[ \t\u00a0\u3000]+/gm;
const TAB_OR_WIDE_SPACE = /[\t\u3000]/g;
const KEY_WITH_WIDE_COLON = /^( *(?:- )?[\w-]+)(?:：|:[\u00a0\u3000])/gm;
/** In `"C:\runs\"`, YAML would take the last backslash to escape the closing quote. */
const QUOTED_WINDOWS_FOLDER = /"((?:[A-Za-z]:|[.~%\w-]*)\\[^"'\n]*\\)"(?= *(?:#.*)?$)/gm;
const INTENDED_ESCAPE = /\\[\\"]|\\u[0-9a-fA-F]{4}/g;
const ALIAS = /(?:^|[\s[,])\*\S/;
const TOO_MANY_ALIASES = /alias count/i;
/** YAML takes `{name}` and `{{name}}` for maps, but they are placeholders. */
const PLACEHOLDER = /^\{(?:\{|[^:]*\})/;
const MAX_PLACEHOLDER_LENGTH = 80;

export interface YamlEntry extends Entry {
  /** Holds its key as written, and the place of that key. */
  key?: { text: string; line: number; column: number };
  isList?: boolean;
  /** It came in through a `<<` merge, so a key written out beside it wins. */
  merged?: boolean;
  children: YamlEntry[];
}

/** Mends what keyboards and Windows paths do to YAML, keeping every line where it is. */
const mendYaml = (text: string): string =>
  withLineFeeds(text)
    .replace(INDENT, (indent) => indent.replace(TAB_OR_WIDE_SPACE, '  ').replaceAll('\u00a0', ' '))
    .replace(KEY_WITH_WIDE_COLON, '$1: ')
    .replace(QUOTED_WINDOWS_FOLDER, "'$1'");

const rangeOf = (node: Node): Range => guaranteed(node.range, 'the range of a YAML node');

/** Returns a scalar's value. A Windows path in double quotes keeps its backslashes as written. */
function scalarText(scalar: Scalar, source: string): string {
  if (scalar.type === 'QUOTE_DOUBLE') {
    const [start, end] = rangeOf(scalar);
    const written = source.slice(start + 1, end - 1);
    if (written.replace(INTENDED_ESCAPE, '').includes('\\')) return written.trim();
  }
  return String(scalar.value ?? '').trim();
}

/** Returns the text of a scalar, or of a placeholder that YAML has taken for a map. */
function leafText(node: unknown, source: string, start: number): string {
  if (isScalar(node)) return scalarText(node, source);
  return isMap(node) ? source.slice(start, rangeOf(node)[1]) : '';
}

const isPlaceholderAt = (source: string, start: number): boolean =>
  PLACEHOLDER.test(source.slice(start, start + MAX_PLACEHOLDER_LENGTH));

/** Gives an entry the keys of the map, or list of maps, that follows its `<<`. */
function mergeInto(entry: YamlEntry, value: YamlEntry): void {
  for (const map of value.isList ? value.children : [value]) {
    for (const child of map.children) {
      child.merged = true;
      adopt(entry, child);
    }
  }
}

function refuseAliasBomb(document: Document, firstLine: number): void {
  try {
    document.toJS({ maxAliasCount: MAX_ALIASES, mapAsMap: true });
  } catch (error) {
    const isBomb = TOO_MANY_ALIASES.test(messageOf(error));
    if (isBomb) throw new UnreadableError('expands too many YAML aliases', firstLine);
    throw new BrokenSyntaxError(`is not valid YAML (${messageOf(error)})`, firstLine);
  }
}

/** Reads YAML into entries with their source text. */
export function yamlEntries(text: string, firstLine = 1): YamlEntry {
  const source = mendYaml(text);
  const positionOf = positionsIn(source, firstLine);
  const document = parseDocument(source, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error',
  });
  const error = document.errors.find(({ code }) => !HARMLESS_ERRORS.has(code));
  if (error) {
    const [line, column] = positionOf(error.pos[0]);
    if (error.code === 'RESOURCE_EXHAUSTION')
      throw new UnreadableError(TOO_DEEP_REASON, line, column);
    const reason = MERGE_CONFLICT.test(source)
      ? 'holds merge-conflict markers'
      : `is not valid YAML (${error.message})`;
    throw new BrokenSyntaxError(reason, line, column);
  }
  if (ALIAS.test(source)) refuseAliasBomb(document, firstLine);

  const convert = (written: unknown, offset: number, depth: number): YamlEntry => {
    const start = isNode(written) ? rangeOf(written)[0] : offset;
    const entry: YamlEntry = entryAt('data', '', ...positionOf(start));
    if (depth > MAX_NESTING) throw new UnreadableError(TOO_DEEP_REASON, entry.line, entry.column);
    const node = isAlias(written) ? written.resolve(document) : written;
    if (isSeq(node)) {
      entry.isList = true;
      for (const item of node.items) adopt(entry, convert(item, start, depth + 1));
    } else if (isMap(node) && !isPlaceholderAt(source, start)) {
      for (const { key, value } of node.items) {
        const [keyStart, keyEnd] = isNode(key) ? rangeOf(key) : [start, start];
        const child = convert(value, keyEnd, depth + 1);
        const label = isScalar(key) ? scalarText(key, source) : '';
        if (label === '<<') {
          mergeInto(entry, child);
          continue;
        }
        const [line, column] = positionOf(keyStart);
        adopt(entry, Object.assign(child, { label, key: { text: label, line, column } }));
      }
    } else {
      entry.form = 'line';
      entry.text = entry.value = leafText(node, source, start);
      if (isScalar(node) && node.type?.startsWith('QUOTE') && !isAlias(written)) entry.column++;
    }
    return entry;
  };
  return convert(document.contents, 0, 0);
}
