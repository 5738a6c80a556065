import { type Entry, adopt, entryAt } from './entry.js';
import type { Line } from './lines.js';
import { MAX_LABEL_LENGTH, type Name, isKnown, isMetadataName, nameOf } from './names.js';

interface Cell {
  text: string;
  column: number;
}

const DELIMITER_ROW = /^[|\s:]*-[-|\s:]*$/;

const contentOf = (line: Line): string => line.text.slice(line.prefix);
const isDelimiter = (line: Line | undefined): boolean =>
  line !== undefined && line.text.includes('|') && DELIMITER_ROW.test(contentOf(line));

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
    cells.push({ text: padded.trim(), column: bar - padded.trimStart().length + 1 });
    start = bar + 1;
  }
  return cells;
}

const nameIn = (cell: Cell | undefined): Name | undefined =>
  cell && cell.text.length <= MAX_LABEL_LENGTH ? nameOf(cell.text) : undefined;

function cellEntry(line: Line, name: Name | undefined, cell: Cell | undefined, text: string): Entry {
  const entry = entryAt('line', text, line.number, cell?.column ?? line.text.length + 1);
  entry.name = name;
  entry.value = cell?.text ?? '';
  return entry;
}

/** A row that gives a key and its value, perhaps after a column of row numbers. */
function pairRow(line: Line, cells: Cell[]): Entry {
  const isNumbered = cells.length > 2 && /^\d+$/.test(cells[0]!.text);
  const keyAt =
    isNumbered || (cells.length > 2 && !isKnown(nameIn(cells[0])) && isMetadataName(nameIn(cells[1]))) ? 1 : 0;
  return cellEntry(line, nameIn(cells[keyAt]), cells[keyAt + 1], cells.map((cell) => cell.text).join('; '));
}

/** The number of lines in the table that starts at `index`; 0 if none does. */
export function tableLength(lines: Line[], index: number): number {
  const first = lines[index]!;
  if (first.text[first.prefix] !== '|' && !(first.text.includes('|') && isDelimiter(lines[index + 1]))) return 0;
  let length = 1;
  for (let next = lines[index + 1]; next?.number === first.number + length; next = lines[index + ++length]) {
    if (next.role !== first.role || !next.text.includes('|')) break;
  }
  return length;
}

export function tableOf(lines: Line[]): Entry {
  const [first] = lines as [Line];
  const table = entryAt('table', '', first.number, first.prefix + 1);
  table.lastLine = lines.at(-1)!.number;

  const header = cellsOf(first);
  const headed = isDelimiter(lines[1]);
  const rows = lines
    .slice(headed ? 2 : 0)
    .map((line) => ({ line, cells: cellsOf(line, headed && header.length > 1 ? header.length : Infinity) }));
  const keys = header.map(nameIn);
  const keysRunDown = rows.some(({ cells }) => isMetadataName(nameIn(cells[0])) || isMetadataName(nameIn(cells[1])));
  const keysRunAcross =
    headed && !keysRunDown && (keys.some(isMetadataName) || rows.some(({ line }) => /_turn\b/.test(line.text)));

  if (!keysRunAcross || rows.length === 0) {
    // Writers who want no header put the first pair there.
    if (headed && isMetadataName(keys[0])) adopt(table, pairRow(first, header));
    for (const { line, cells } of rows) adopt(table, pairRow(line, cells));
    return table;
  }
  for (const { line, cells } of rows) {
    const parent = rows.length === 1 ? table : entryAt('row', '', line.number, line.prefix + 1);
    cells.forEach((cell, column) => adopt(parent, cellEntry(line, keys[column], cell, cell.text)));
    if (parent !== table) adopt(table, parent);
  }
  return table;
}
