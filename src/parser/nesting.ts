// Which entry stands under which. Indentation decides, as the writer saw it, rather than Markdown's list rules:
// the same layout then reads alike as a list, as bare lines and as YAML.
import { MAX_NESTING } from '../model/vocabulary.js';
import { type Entry, adopt } from './entry.js';
import { isKnown, isMetadataName } from './names.js';

/** A label that is one of the protocol's section names acts as the lowest kind of heading. */
export const LABEL_LEVEL = 7;

const isOutputSection = (entry: Entry): boolean => entry.name?.section !== undefined && entry.name.section !== 'group';

/** Participants and embedded documents bring headings of their own, at any level. */
function headingOwns(heading: Entry, entry: Entry): boolean {
  if (entry.level === 0 || (entry.quoted && !heading.quoted)) return true;
  if (heading.name?.section === 'content') return !isOutputSection(entry);
  if (heading.name?.section === 'metadata' && isMetadataName(entry.name)) return true;
  if (isKnown(heading.name) && isKnown(entry.name)) return false;
  if (heading.name?.field === 'embedded_inputs' && entry.level < heading.level) return true;
  return entry.level > heading.level;
}

/** Whether a label with a blank value takes an entry that is not indented under it. */
function labelOwns(label: Entry, entry: Entry, standsAlone: boolean): boolean {
  if (entry.form === 'fence' || entry.form === 'quotation') return standsAlone || label.children.length === 0;
  if (entry.marker) return entry.marker !== label.marker && (!label.marker || label.marker === '1');
  if (isKnown(entry.name)) return false;
  return standsAlone || (!entry.afterBlank && entry.name === undefined);
}

function owns(parent: Entry, entry: Entry): boolean {
  if (parent.quoted && !entry.quoted) return false;
  if (parent.level > 0) return headingOwns(parent, entry);
  if (entry.level > 0 && !entry.quoted) return false;
  // One stray space before a marker does not make a sublist.
  if (entry.indent > parent.indent + (parent.marker && entry.marker ? 1 : 0)) return true;
  if (entry.indent < parent.indent || !parent.name || parent.value) return false;
  // A label in a paragraph of its own, or a numbered name without a colon, serves as a heading.
  const isHeadingLike = parent.marker === '' || (parent.marker === '1' && !/[:：]/.test(parent.text));
  return labelOwns(parent, entry, parent.afterBlank && isHeadingLike);
}

/** Arranges entries, given in the order of the file, under `root`. */
export function nest(root: Entry, entries: Entry[]): Entry {
  const open: Entry[] = [];
  for (const entry of entries) {
    if (entry.level > 0) {
      // A heading ends the outermost section that does not own it, whatever is open inside that.
      const ended = open.findIndex((parent) => !owns(parent, entry));
      const inContent = ended > 0 && open[ended - 1]!.name?.section === 'content';
      if (ended >= 0) open.length = inContent || !isTitleOver(open[ended]!, open[ended + 1], entry) ? ended : ended + 2;
    }
    while (open.length > 0 && !owns(open.at(-1)!, entry)) open.pop();

    if (open.length > MAX_NESTING) entry.form = 'deep';
    adopt(open.at(-1) ?? root, entry);
    if (entry.form === 'line' || entry.form === 'heading') open.push(entry);
  }
  return root;
}

/** A second top-level heading does not end the file's title while a section inside that title still owns it. */
const isTitleOver = (title: Entry, section: Entry | undefined, entry: Entry): boolean =>
  !isKnown(title.name) && section !== undefined && isKnown(section.name) && owns(section, entry);
