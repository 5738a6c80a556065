// Puts a file's entries under its headings. Levels alone do not decide, because writers nest
// carelessly and an embedded document brings headings of its own.
import { FIELDS } from '../../model/fields.js';
import { type Entry, adopt, entryAt } from '../../parser/entry.js';
import { LABEL_LEVEL } from '../../parser/markdown/outline.js';
import type { Glossary } from '../text/glossary.js';
import { fieldOf, sectionOf } from '../text/labels.js';

function isProtocolHeading(entry: Entry, glossary: Glossary): boolean {
  if (entry.label === undefined) return false;
  const { fields, firmness } = glossary.labelOf(entry.label);
  return (fields.length > 0 && firmness !== 'everyday') || sectionOf(entry.label) !== undefined;
}

/** Tells whether an entry belongs under a heading that is still open. */
function owns(heading: Entry, entry: Entry, glossary: Glossary): boolean {
  const field = fieldOf(glossary.labelOfEntry(heading));
  if (entry.level === 0) {
    // A bold line is too weak a heading to hold fields that follow after a gap.
    const isWeak =
      heading.level === LABEL_LEVEL && field !== undefined && FIELDS[field].opaque === true;
    const followsGap = entry.afterBlank && heading.children.length > 0;
    return !(isWeak && followsGap && isProtocolHeading(entry, glossary));
  }
  if (entry.quoted && !heading.quoted) return true;
  const isEmbeddedHeading =
    field === 'embedded_inputs' &&
    entry.level !== heading.level &&
    glossary.labelOfEntry(entry)?.firmness !== 'exact';
  if (isEmbeddedHeading) return true;
  if (field && isProtocolHeading(entry, glossary)) return false;
  return entry.level > heading.level;
}

/** Returns the document's title. Unlike other headings, a title sets no scope for what follows. */
export function titleOf(entries: Entry[], glossary: Glossary): Entry | undefined {
  const first = entries.find(({ form }) => form !== 'matter');
  if (!first?.level) return undefined;
  const hasPeer = entries.some(
    (entry) => entry !== first && entry.level > 0 && entry.level <= first.level,
  );
  if (glossary.labelOfEntry(first)?.firmness === 'exact' && (hasPeer || first.level > 1))
    return undefined;
  const followsMatter = first !== entries[0] && isProtocolHeading(first, glossary);
  return (first.level === 1 || !hasPeer) && !followsMatter ? first : undefined;
}

export function sectionsOf(entries: Entry[], glossary: Glossary): Entry[] {
  const root = entryAt('data', '', 1, 1);
  const open: Entry[] = [];
  for (const entry of entries) {
    const ended = open.findIndex((heading) => !owns(heading, entry, glossary));
    if (ended >= 0) open.length = ended;
    adopt(open.at(-1) ?? root, entry);
    if (entry.level > 0) open.push(entry);
  }
  return root.children;
}
