import { DOT_OR_PATH_SEPARATOR, ONLY_DIGITS } from '../../common/patterns.js';
import { type Entry, type KnowsLabel, adopt, entryAt } from '../entry.js';
import { MAX_LABEL_LENGTH } from '../pairs.js';
import type { Line } from './lines.js';
import { rendered } from './remark.js';

interface Cell {
  text: string;
  line: number;
  column: number;
}

const DELIMITER_ROW = /^[|\s:]*-[-|\s:]*$/;

const isDelimiter = (line: Line | undefined): boolean =>
  line !== undefined && line.text.includes('|') && DELIMITER_ROW.test(line.text.slice(line.prefix));

/** Returns the index of the next bar that is not escaped, or `end` if none comes before it. */
function endOfCell(text: string, start: number, end: number): number {
  let bar = text.indexOf('|', start);
  while (bar > 0 && text[bar - 1] === '\\') bar = text.indexOf('|', bar + 1);
  return bar < 0 || bar > end ? end : bar;
}

function cellsOf(line: Line, columnCount?: number): Cell[] {
  const { text } = line;
  const trimmed = text.trimEnd();
  const hasClosingBar = trimmed.endsWith('|') && !trimmed.endsWith('\\|');
  const end = hasClosingBar ? trimmed.length - 1 : trimmed.length;
  const cells: Cell[] = [];
  let start = text[line.prefix] === '|' ? line.prefix + 1 : line.prefix;
  while (start <= end) {
    // The last column takes the rest of the row, since further bars come from choices (`a | b`).
    const bar = cells.length + 1 === columnCount ? end : endOfCell(text, start, end);
    const padded = text.slice(start, bar);
    cells.push({
      text: padded.trim(),
      line: line.number,
      column: bar - padded.trimStart().length + 1,
    });
    start = bar + 1;
  }
  return cells;
}

const labelIn = (cell: Cell | undefined): string | undefined =>
  cell && cell.text.length <= MAX_LABEL_LENGTH ? rendered(cell.text) : undefined;

const textOf = (cells: Cell[]): string => cells.map(({ text }) => text).join(' | ');

function cellEntry(label: Cell | undefined, { text, line, column }: Cell): Entry {
  const entry = entryAt('line', text, line, column);
  entry.label = labelIn(label);
  return entry;
}

/**
 * Reads a row as labels that alternate with their values. A cell that is neither stays in the
 * text of the pair before it.
 */
function pairsOfRow(cells: Cell[], isKnown: (cell: Cell | undefined) => boolean): Entry[] {
  const skipsFirst =
    cells.length > 2 &&
    !isKnown(cells[0]) &&
    (ONLY_DIGITS.test(cells[0]?.text ?? '') || isKnown(cells[1]));
  const pairs: Entry[] = [];
  for (let index = skipsFirst ? 1 : 0; index < cells.length; index += 2) {
    const [label, value] = cells.slice(index, index + 2);
    if (!label) break;
    const entry = value ? cellEntry(label, value) : cellEntry(undefined, label);
    const next = index + 2;
    const isLast = !isKnown(cells[next]) || next + 1 >= cells.length;
    const own = cells.slice(pairs.length === 0 ? 0 : index, isLast ? undefined : next);
    if (own.length > 2 || entry.label === undefined || DOT_OR_PATH_SEPARATOR.test(label.text))
      entry.text = textOf(own);
    pairs.push(entry);
    if (isLast) break;
  }
  return pairs;
}

/** Counts the lines of the table that starts at `index`, and returns 0 if none does. */
export function tableLength(lines: Line[], index: number): number {
  const first = lines[index];
  if (!first?.text.includes('|')) return 0;
  if (first.text[first.prefix] !== '|' && !isDelimiter(lines[index + 1])) return 0;
  for (let length = 1; ; length++) {
    const next = lines[index + length];
    const isRow =
      next?.number === first.number + length && next.role === first.role && next.text.includes('|');
    if (!isRow) return length;
  }
}

/**
 * Reads a table into entries. Its labels run down its first column or across its header,
 * whichever has more labels that are known.
 */
export function tableOf(first: Line, rest: Line[], knows: KnowsLabel): Entry {
  const table = entryAt('table', '', first.number, first.prefix + 1);
  table.lastLine = (rest.at(-1) ?? first).number;
  const isKnown = (cell: Cell | undefined): boolean => knows(labelIn(cell) ?? '');

  const header = cellsOf(first);
  const isHeaded = isDelimiter(rest[0]);
  const columnCount = isHeaded && header.length > 1 ? header.length : undefined;
  const body = isHeaded ? rest.slice(1) : [first, ...rest];
  const rows = body.map((line) => cellsOf(line, columnCount));
  const knownDown = rows.filter(
    ([one, two, three]) => isKnown(one) || (three && isKnown(two)),
  ).length;
  const runsAcross = isHeaded && rows.length > 0 && header.filter(isKnown).length > knownDown;

  if (!runsAcross) {
    // Writers who want no header put the first pair there.
    if (isHeaded && isKnown(header[0])) rows.unshift(header);
    for (const cells of rows) for (const pair of pairsOfRow(cells, isKnown)) adopt(table, pair);
    return table;
  }
  for (const cells of rows) {
    const row = entryAt('row', textOf(cells), cells[0]?.line ?? first.number, 1);
    const parent = rows.length === 1 ? table : row;
    for (const [column, cell] of cells.entries()) {
      const entry = cellEntry(header[column], cell);
      entry.follows = parent.children.at(-1);
      adopt(parent, entry);
    }
    if (parent === row) adopt(table, row);
  }
  return table;
}
