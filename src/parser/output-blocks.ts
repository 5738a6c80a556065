// Finds the blocks of fields in an output, and where each stands. Which of them count is decided in output.ts.
import { type Entry, endOf } from './entry.js';
import { isMetadataName } from './names.js';
import { childrenOf } from './outline.js';
import { turnHeadedBy, turnStatedBy } from './turns.js';

export interface Block {
  /** The fields themselves; a table's or fence's are its children. */
  fields: Entry[];
  /** The lines that it takes, as first and last. */
  ranges: [number, number][];
  form: 'lines' | 'table' | 'fence' | 'matter';
  quoted: boolean;
  /** The "Return Metadata" heading or label that it belongs to. */
  label?: Entry;
  /** It stands in a "Participant Output" section. */
  inContent: boolean;
  /** The heading above it, where that names a Local CCRA turn. */
  turnHeading?: Entry;
}

const MAX_SEARCH_DEPTH = 3;
const MAX_CAPTION_LENGTH = 30;
/** How many items without a known key may stand between the fields of a list with blank lines. */
const MAX_LOOSE_ITEMS = 3;

export function findEntry(entries: Entry[], test: (entry: Entry) => boolean, depth = 0): Entry | undefined {
  for (const entry of entries) {
    if (test(entry)) return entry;
    const found =
      depth < MAX_SEARCH_DEPTH && entry.form !== 'row' ? findEntry(entry.children, test, depth + 1) : undefined;
    if (found) return found;
  }
  return undefined;
}

export const namesTurn = (entry: Entry): boolean =>
  (turnStatedBy(entry) ?? turnHeadedBy(entry)) !== undefined ||
  (entry.form === 'row' && entry.children.some(turnStatedBy));

const isField = (entry: Entry): boolean => isMetadataName(entry.name) || namesTurn(entry);

/** The end of the run of lines, starting at `start`, that no blank line or change of marker breaks. */
function endOfChunk(siblings: Entry[], start: number): number {
  const first = siblings[start]!;
  let end = start + 1;
  for (let next = siblings[end]; next?.form === 'line' && next.level === 0; next = siblings[++end]) {
    if (next.afterBlank || next.marker !== first.marker || next.quoted !== first.quoted) break;
  }
  return end;
}

/** A block of lines that the next chunk may extend, and the loose items that wait to join it. */
interface OpenBlock {
  block: Block;
  marker: string;
  waiting: Entry[];
}

export class OutputLayout {
  readonly blocks: Block[] = [];
  /** The protocol's section headings, whether or not they hold blocks. */
  readonly sections: Entry[] = [];
  /** The reply has a section of its own, so nothing in the other sections is the reply. */
  readonly hasContentSection: boolean;

  /** The label in force, and how many more lines of prose may come before a block no longer belongs to it. */
  private label?: { entry: Entry; patience: number };
  private inContent = false;
  private turnHeading?: Entry;

  constructor(
    root: Entry,
    private readonly mayHoldFields: (fence: Entry) => boolean,
  ) {
    this.hasContentSection =
      findEntry(root.children, ({ name, level, quoted }) => level > 0 && !quoted && name?.section === 'content') !==
      undefined;
    this.visit(root.children);
  }

  private visit(siblings: Entry[]): void {
    let open: OpenBlock | undefined;
    for (let index = 0; index < siblings.length;) {
      const entry = siblings[index]!;
      if (entry.form === 'line' && entry.level === 0) {
        const end = endOfChunk(siblings, index);
        open = this.visitChunk(siblings.slice(index, end), open);
        index = end;
        continue;
      }
      open = undefined;
      index++;
      if (entry.name?.section) this.visitSection(entry);
      else if (entry.form === 'heading') this.visitHeading(entry);
      else if (entry.form !== 'deep') this.visitContainer(entry);
      else if (this.label) this.add('lines', [entry], entry);
    }
  }

  private visitSection(entry: Entry): void {
    const { section } = entry.name!;
    const wasInContent = this.inContent;
    if (!entry.quoted || section === 'metadata') this.sections.push(entry);
    if (section === 'metadata') this.label = { entry, patience: Infinity };
    else if (!entry.quoted) this.inContent = section === 'content';
    this.visit(entry.children);
    if (section !== 'group') this.label = undefined;
    // A reply's own trailing label does not close the section that wraps the reply.
    this.inContent = section === 'content' && !entry.quoted ? true : section === 'metadata' && wasInContent;
  }

  private visitHeading(entry: Entry): void {
    const [value, ...rest] = entry.children;
    if (this.label && isMetadataName(entry.name)) {
      this.add('lines', [entry], entry).ranges = [[entry.line, entry.value || !value ? entry.lastLine : endOf(value)]];
      return this.visit(entry.value ? entry.children : rest);
    }
    const outer = this.turnHeading;
    if (/turn/i.test(entry.text) && turnHeadedBy(entry)) this.turnHeading = entry;
    this.visit(entry.children);
    this.turnHeading = outer;
  }

  /** A table, a fence or front matter. A fence in the reply, or in a programming language, is quoted material. */
  private visitContainer(entry: Entry): void {
    const { form } = entry;
    const isQuoted = form === 'quotation' ? this.label?.patience !== Infinity : this.inContent && !this.label;
    const fields = form === 'table' || (!isQuoted && this.mayHoldFields(entry)) ? childrenOf(entry) : [];
    if (form === 'matter' || findEntry(fields, isField)) {
      this.add(form === 'table' || form === 'matter' ? form : 'fence', fields, entry).ranges = [
        [entry.line, entry.lastLine],
      ];
    } else this.passProse(2);
  }

  private visitChunk(chunk: Entry[], open: OpenBlock | undefined): OpenBlock | undefined {
    const [first] = chunk as [Entry];
    const continued = open?.marker === first.marker && open.block.quoted === first.quoted ? open : undefined;
    if (chunk.some(isField)) {
      const fields = [
        ...(continued?.waiting.splice(0) ?? []),
        ...chunk.filter((entry) => entry.name ?? namesTurn(entry)),
      ];
      const block = continued?.block ?? this.add('lines', [], first);
      for (const field of fields) {
        block.fields.push(field);
        block.ranges.push([field.line, endOf(field)]);
      }
      // A label that only announces a turn goes with the list after it, whatever its marker.
      if (chunk.length === 1 && !first.name?.field && turnStatedBy(first)) this.turnHeading = first;
      return { block, marker: first.marker, waiting: [] };
    }
    if (continued && chunk.length === 1 && first.name && continued.waiting.length < MAX_LOOSE_ITEMS) {
      continued.waiting.push(first);
      this.visit(first.children);
      return continued;
    }
    if (this.label) this.passProse(chunk.filter(({ value, text }) => value !== '' && !/^<\/?\w+>$/.test(text)).length);
    for (const entry of chunk) if (entry.children.length > 0) this.visitUnder(entry);
    return undefined;
  }

  /** A short item with a block nested under it is that block's caption. */
  private visitUnder(entry: Entry): void {
    const index = this.blocks.length;
    this.visit(entry.children);
    const ranges = this.blocks[index]?.ranges;
    if (ranges?.[0]![0] === entry.children[0]!.line && entry.text.length <= MAX_CAPTION_LENGTH)
      ranges.push([entry.line, entry.line]);
  }

  private passProse(lines: number): void {
    if (this.label && (this.label.patience -= lines) < 0) this.label = undefined;
  }

  private add(form: Block['form'], fields: Entry[], first: Entry): Block {
    const { inContent, turnHeading, label } = this;
    const block = { fields, ranges: [], form, quoted: first.quoted, label: label?.entry, inContent, turnHeading };
    this.blocks.push(block);
    // Where the reply has no section of its own, it starts after the fields, and only a one-line note may part them.
    if (label) label.patience = this.hasContentSection && !inContent ? Number.MAX_VALUE : 1;
    return block;
  }
}
