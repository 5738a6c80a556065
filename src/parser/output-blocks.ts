// Finds the blocks of fields in an output, and where each stands. Which of them count is decided in output.ts.
import { type Entry, endOf } from './entry.js';
import { isMetadataName } from './names.js';
import { childrenOf } from './outline.js';
import { turnStatedBy } from './turns.js';

export interface Block {
  /** The fields themselves; a table's or fence's are its children. */
  fields: Entry[];
  firstLine: number;
  lastLine: number;
  /** The line of the short item that it is nested under. */
  captionLine?: number;
  form: 'lines' | 'table' | 'fence' | 'matter';
  quoted: boolean;
  /** It follows a "Return Metadata" heading or label, with no prose between it and an earlier block there. */
  labelled: boolean;
  /** It stands in a "Participant Output" section. */
  inContent: boolean;
}

export interface OutputLayout {
  blocks: Block[];
  /** The protocol's section headings, whether or not they hold blocks. */
  sections: Entry[];
}

const MAX_SEARCH_DEPTH = 3;
const MAX_CAPTION_LENGTH = 30;

export function findEntry(entries: Entry[], test: (entry: Entry) => boolean, depth = 0): Entry | undefined {
  for (const entry of entries) {
    if (test(entry)) return entry;
    const found =
      depth < MAX_SEARCH_DEPTH && entry.form !== 'row' ? findEntry(entry.children, test, depth + 1) : undefined;
    if (found) return found;
  }
  return undefined;
}

const isField = (entry: Entry): boolean => isMetadataName(entry.name) || turnStatedBy(entry) !== undefined;
const isTurnRow = (entry: Entry): boolean => entry.form === 'row' && entry.children.some(turnStatedBy);

/** The end of the run of lines, starting at `start`, that no blank line or change of marker breaks. */
function endOfChunk(siblings: Entry[], start: number): number {
  const first = siblings[start]!;
  let end = start + 1;
  for (let next = siblings[end]; next?.form === 'line' && next.level === 0; next = siblings[++end]) {
    if (next.afterBlank || next.marker !== first.marker || next.quoted !== first.quoted) break;
  }
  return end;
}

function isProse(siblings: Entry[], start: number, end: number): boolean {
  for (let index = start; index < end; index++) if (siblings[index]!.name ?? siblings[index]!.children[0]) return false;
  return true;
}

export function layoutOf(root: Entry, mentionsFields: (entry: Entry) => boolean): OutputLayout {
  const layout: OutputLayout = { blocks: [], sections: [] };
  /** `expected` under a label until its first block, `open` until prose follows that. */
  let label: 'none' | 'expected' | 'open' = 'none';
  let inContent = false;

  const add = (form: Block['form'], fields: Entry[], first: Entry, lastLine: number): Block => {
    const block = {
      fields,
      firstLine: first.line,
      lastLine,
      form,
      quoted: first.quoted,
      labelled: label !== 'none',
      inContent,
    };
    layout.blocks.push(block);
    if (label === 'expected') label = 'open';
    return block;
  };

  const visitSection = (entry: Entry): void => {
    const { section } = entry.name!;
    const wasInContent = inContent;
    if (!entry.quoted || section === 'metadata') layout.sections.push(entry);
    if (section === 'metadata') label = 'expected';
    else if (!entry.quoted) inContent = section === 'content';
    if (section !== 'metadata' && section !== 'group') label = 'none';
    visit(entry.children);
    if (section === 'metadata') label = 'none';
    // A reply's own trailing label does not close the section that wraps the reply.
    inContent = section === 'content' && !entry.quoted ? true : section === 'metadata' && wasInContent;
  };

  const visitUnder = (entry: Entry): void => {
    const first = layout.blocks.length;
    visit(entry.children);
    const block = layout.blocks[first];
    if (block?.firstLine === entry.children[0]?.line && block && entry.text.length <= MAX_CAPTION_LENGTH)
      block.captionLine = entry.line;
  };

  const visit = (siblings: Entry[]): void => {
    /** The block that the next chunk may extend, and the loose items of its list that wait to join it. */
    let current: { block: Block; marker: string; waiting: Entry[] } | undefined;
    for (let index = 0; index < siblings.length;) {
      const entry = siblings[index]!;
      if (entry.form !== 'line' || entry.level > 0) {
        current = undefined;
        index++;
        if (entry.name?.section) visitSection(entry);
        else if (entry.form === 'heading') {
          if (label !== 'none' && isField(entry)) add('lines', [entry], entry, endOf(entry));
          else visit(entry.children);
        } else if (entry.form === 'deep') {
          if (label !== 'none') add('lines', [entry], entry, entry.line);
        } else {
          const mayHoldFields =
            entry.form === 'table' || ((entry.form !== 'quotation' || label === 'expected') && mentionsFields(entry));
          const fields =
            mayHoldFields && (!inContent || label !== 'none' || entry.form === 'table') ? childrenOf(entry) : [];
          if (findEntry(fields, (each) => isField(each) || isTurnRow(each))) {
            add(
              entry.form === 'table' || entry.form === 'matter' ? entry.form : 'fence',
              fields,
              entry,
              entry.lastLine,
            );
          } else if (entry.form === 'matter') add('matter', [], entry, entry.lastLine);
          else if (label === 'open') label = 'none';
        }
        continue;
      }

      const end = endOfChunk(siblings, index);
      if (label === 'none' && isProse(siblings, index, end)) {
        [current, index] = [undefined, end];
        continue;
      }
      const chunk = siblings.slice(index, end);
      index = end;
      const named = chunk.filter((each) => each.name !== undefined);
      const continues = current?.marker === entry.marker && current.block.quoted === entry.quoted;
      if (named.some(isField)) {
        const lastLine = endOf(named.at(-1)!);
        if (current && continues) {
          for (const each of [...current.waiting.splice(0), ...named]) current.block.fields.push(each);
          current.block.lastLine = lastLine;
        } else current = { block: add('lines', named, named[0]!, lastLine), marker: entry.marker, waiting: [] };
      } else if (current && continues && chunk.length === 1 && named.length === 1 && current.waiting.length < 3) {
        current.waiting.push(entry);
        visit(entry.children);
      } else {
        current = undefined;
        if (label === 'open' && chunk.some((each) => each.value !== '' && !/^<\/?\w+>$/.test(each.text)))
          label = 'none';
        for (const each of chunk) visitUnder(each);
      }
    }
  };

  visit(root.children);
  return layout;
}
