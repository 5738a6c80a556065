import {
  type Document,
  type Scalar,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
} from 'yaml';
import { BrokenSyntaxError, UnreadableError, messageOf } from '../../common/errors.js';
import { withLineFeeds } from '../../common/text.js';
import { MAX_NESTING } from '../../model/vocabulary.js';
import { type Entry, adopt, entryAt } from '../entry.js';
import { positionsIn } from '../positions.js';
import { TOO_DEEP } from './json.js';

/** Room for a large registry whose entries share one list, and none for an alias bomb. */
const MAX_ALIASES = 2000;
/** YAML refuses `"C:\Users"` and `%USERPROFILE%\…`, but what the writer meant is plain. */
const HARMLESS_ERRORS = new Set(['BAD_DQ_ESCAPE', 'BAD_SCALAR_START']);

export interface YamlEntry extends Entry {
  /** Its key as written, and where. */
  key?: { text: string; line: number; column: number };
  isList?: boolean;
  /** It came in through a `<<` merge, so a key written out beside it wins. */
  merged?: boolean;
  children: YamlEntry[];
}

/** Mends what keyboards and Windows paths do to YAML, keeping every line where it is. */
const mendYaml = (text: string): string =>
  withLineFeeds(text)
    .replace(/^[ \t\u00a0\u3000]+/gm, (indent) =>
      indent.replace(/[\t\u3000]/g, '  ').replaceAll('\u00a0', ' '),
    )
    .replace(/^( *(?:- )?[\w-]+)(?:：|:[\u00a0\u3000])/gm, '$1: ')
    .replace(/"((?:[A-Za-z]:|[.~%\w-]*)\\[^"'\n]*\\)"(?= *(?:#.*)?$)/gm, "'$1'");

function scalarText(scalar: Scalar, source: string): string {
  const written = source.slice(scalar.range![0] + 1, scalar.range![1] - 1);
  const isEscaped = !written.replace(/\\[\\"]|\\u[0-9a-fA-F]{4}/g, '').includes('\\');
  return (
    scalar.type === 'QUOTE_DOUBLE' && !isEscaped ? written : String(scalar.value ?? '')
  ).trim();
}

function refuseAliasBomb(document: Document, firstLine: number): void {
  try {
    document.toJS({ maxAliasCount: MAX_ALIASES, mapAsMap: true });
  } catch (error) {
    const isBomb = /alias count/i.test(messageOf(error));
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
    if (error.code === 'RESOURCE_EXHAUSTION') throw new UnreadableError(TOO_DEEP, line, column);
    throw new BrokenSyntaxError(
      /^<{7} /m.test(source)
        ? 'holds merge-conflict markers'
        : `is not valid YAML (${error.message})`,
      line,
      column,
    );
  }
  if (/(?:^|[\s[,])\*\S/.test(source)) refuseAliasBomb(document, firstLine);

  const convert = (written: unknown, offset: number, depth: number): YamlEntry => {
    const start = isNode(written) ? written.range![0] : offset;
    const entry: YamlEntry = entryAt('data', '', ...positionOf(start));
    if (depth > MAX_NESTING) throw new UnreadableError(TOO_DEEP, entry.line, entry.column);
    const node = isAlias(written) ? written.resolve(document) : written;
    if (isSeq(node)) {
      entry.isList = true;
      for (const item of node.items) adopt(entry, convert(item, start, depth + 1));
    } else if (isMap(node) && !/^\{(?:\{|[^:]*\})/.test(source.slice(start, start + 80))) {
      for (const { key, value } of node.items) {
        const [keyStart, keyEnd] = isNode(key) ? key.range! : [start, start];
        const child = convert(value, keyEnd, depth + 1);
        const label = isScalar(key) ? scalarText(key, source) : '';
        if (label === '<<') {
          const maps = child.isList ? child.children : [child];
          for (const merged of maps.flatMap((map) => map.children))
            adopt(entry, Object.assign(merged, { merged: true }));
          continue;
        }
        const [line, column] = positionOf(keyStart);
        adopt(entry, Object.assign(child, { label, key: { text: label, line, column } }));
      }
    } else {
      // What is left is a scalar, or a `{placeholder}` that YAML takes for a map.
      entry.form = 'line';
      entry.text = entry.value = isScalar(node)
        ? scalarText(node, source)
        : isMap(node)
          ? source.slice(start, node.range![1])
          : '';
      if (isScalar(node) && node.type?.startsWith('QUOTE') && !isAlias(written)) entry.column++;
    }
    return entry;
  };
  return convert(document.contents, 0, 0);
}
