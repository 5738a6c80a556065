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
const ROW_NUMBER = /^\d+$/;

const isDelimiter = (line: Line | undefined): boolean =>
  line !== undefined && line.text.includes('|') && DELIMITER_ROW.test(line.text.slice(line.prefix));

function cellsOf(line: Line, limit = Infinity): Cell[] {
  const { text } = line;
  const cells: Cell[] = [];
  const end = text.trimEnd().length - (/(?:^|[^\\])\|$/.test(text.trimEnd().slice(-2)) ? 1 : 0);
  for (let start = line.prefix + (text[line.prefix] === '|' ? 1 : 0); start <= end;) {
    // Cells past the header's last belong to it: they come from choices such as `a | b`.
    let bar = cells.length + 1 >= limit ? -1 : text.indexOf('|', start);
    while (bar > 0 && text[bar - 1] === '\\') bar = text.indexOf('|', bar + 1);
    if (bar < 0 || bar > end) bar = end;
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

function cellEntry(label: Cell | undefined, { text, line, column }: Cell): Entry {
  const entry = entryAt('line', text, line, column);
  entry.label = labelIn(label);
  return entry;
}

/** A row that gives labels and their values. Cells that are neither stay in the text of the pair before them. */
function pairsOfRow(cells: Cell[], isKnown: (cell: Cell | undefined) => boolean): Entry[] {
  const skipsFirst =
    cells.length > 2 &&
    !isKnown(cells[0]) &&
    (ROW_NUMBER.test(cells[0]?.text ?? '') || isKnown(cells[1]));
  const pairs: Entry[] = [];
  for (let index = skipsFirst ? 1 : 0; index < cells.length; index += 2) {
    const [label, value] = cells.slice(index, index + 2);
    if (!label) break;
    const entry = value ? cellEntry(label, value) : cellEntry(undefined, label);
    const isLast = !isKnown(cells[index + 2]) || index + 3 >= cells.length;
    const own = cells.slice(pairs.length === 0 ? 0 : index, isLast ? undefined : index + 2);
    if (own.length > 2 || entry.label === undefined || /[./\\]/.test(label.text))
      entry.text = own.map(({ text }) => text).join(' | ');
    pairs.push(entry);
    if (isLast) break;
  }
  return pairs;
}

/** The number of lines in the table that starts at `index`; 0 if none does. */
export function tableLength(lines: Line[], index: number): number {
  const first = lines[index];
  if (!first?.text.includes('|')) return 0;
  if (first.text[first.prefix] !== '|' && !isDelimiter(lines[index + 1])) return 0;
  let length = 1;
  for (
    let next = lines[index + 1];
    next?.number === first.number + length;
    next = lines[index + ++length]
  ) {
    if (next.role !== first.role || !next.text.includes('|')) break;
  }
  return length;
}

/** A table's labels run down its first column or across its header, whichever has more that are known. */
export function tableOf(first: Line, rest: Line[], knows: KnowsLabel): Entry {
  const table = entryAt('table', '', first.number, first.prefix + 1);
  table.lastLine = (rest.at(-1) ?? first).number;
  const isKnown = (cell: Cell | undefined): boolean => knows(labelIn(cell) ?? '');

  const header = cellsOf(first);
  const isHeaded = isDelimiter(rest[0]);
  const width = isHeaded && header.length > 1 ? header.length : Infinity;
  const rows = (isHeaded ? rest.slice(1) : [first, ...rest]).map((line) => cellsOf(line, width));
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
    const row = entryAt(
      'row',
      cells.map(({ text }) => text).join(' | '),
      cells[0]?.line ?? first.number,
      1,
    );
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
