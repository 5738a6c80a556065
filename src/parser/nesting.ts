// This file decides which entry belongs under which. It goes by indentation, as the writer saw it,
// and not by Markdown's list rules, so one layout reads alike as a list, as bare lines and as YAML.
// Headings are left for the caller to arrange.
import { ENDS_WITH_COLON } from '../common/patterns.js';
import { MAX_NESTING } from '../model/vocabulary.js';
import { type Entry, type KnowsLabel, adopt } from './entry.js';
import { isBareLabel, withoutLabel } from './pairs.js';

/** Tells whether a label with a blank value takes an entry that is not indented under it. */
function labelOwns(label: Entry, entry: Entry, knows: KnowsLabel): boolean {
  if (entry.follows) return label.children.includes(entry.follows);
  if (entry.form !== 'line') return label.children.length === 0;
  if (entry.marker) return entry.marker !== label.marker && (!label.marker || label.marker === '1');
  const isValue = entry.label === undefined || (isBareLabel(entry) && label.children.length === 0);
  if (!isValue && knows(entry.label ?? '')) return false;
  const standsAlone = label.afterBlank && label.marker !== '-';
  if (standsAlone) return label.children.length === 0 || !entry.afterBlank;
  return !entry.afterBlank && isValue;
}

function owns(parent: Entry, entry: Entry, knows: KnowsLabel): boolean {
  if (entry.level > 0 || (parent.quoted && !entry.quoted)) return false;
  // One stray space before a marker does not make a sublist.
  if (entry.indent > parent.indent + (parent.marker && entry.marker ? 1 : 0)) return true;
  if (entry.indent < parent.indent) return false;
  const introduces =
    parent.label === undefined ? ENDS_WITH_COLON.test(parent.text) : parent.value === '';
  return introduces && labelOwns(parent, entry, knows);
}

/** Arranges entries under `root`. They must come in the order of the file. */
export function nest(root: Entry, entries: Entry[], knows: KnowsLabel): Entry {
  const open: Entry[] = [];
  for (const entry of entries) {
    let parent = open.at(-1);
    while (parent && !owns(parent, entry, knows)) {
      open.pop();
      parent = open.at(-1);
    }
    if (open.length > MAX_NESTING) entry.form = 'deep';
    adopt(parent ?? root, entry);
    if (entry.form === 'line') open.push(entry);
  }
  for (const entry of entries)
    if (entry.children.length === 0 && isBareLabel(entry)) withoutLabel(entry);
  return root;
}
