// Puts a file's entries under its headings. Levels alone do not decide: writers nest carelessly, and an embedded
// document brings headings of its own.
import { FIELDS } from '../../model/fields.js';
import { type Entry, adopt, entryAt } from '../../parser/entry.js';
import { LABEL_LEVEL } from '../../parser/markdown/outline.js';
import type { Glossary } from '../text/glossary.js';
import { type Label, fieldOf, sectionOf } from '../text/labels.js';

const labelIn = ({ label }: Entry, glossary: Glossary): Label | undefined =>
  label === undefined ? undefined : glossary.labelOf(label);

function isProtocolHeading(entry: Entry, glossary: Glossary): boolean {
  const label = labelIn(entry, glossary);
  return (
    label !== undefined &&
    ((label.fields.length > 0 && label.firmness !== 'everyday') ||
      sectionOf(entry.label ?? '') !== undefined)
  );
}

function owns(heading: Entry, entry: Entry, glossary: Glossary): boolean {
  const field = fieldOf(labelIn(heading, glossary));
  if (entry.level === 0) {
    // A bold line is too weak a heading to hold fields that follow after a gap.
    const isWeak =
      heading.level === LABEL_LEVEL && field !== undefined && FIELDS[field].opaque === true;
    return !(
      isWeak &&
      entry.afterBlank &&
      heading.children.length > 0 &&
      isProtocolHeading(entry, glossary)
    );
  }
  if (entry.quoted && !heading.quoted) return true;
  if (
    field === 'embedded_inputs' &&
    entry.level !== heading.level &&
    labelIn(entry, glossary)?.firmness !== 'exact'
  )
    return true;
  if (field && isProtocolHeading(entry, glossary)) return false;
  return entry.level > heading.level;
}

/** The document's title, which never changes whose facts it holds. */
export function titleOf(entries: Entry[], glossary: Glossary): Entry | undefined {
  const first = entries.find(({ form }) => form !== 'matter');
  if (!first?.level) return undefined;
  const hasPeer = entries.some(
    (entry) => entry !== first && entry.level > 0 && entry.level <= first.level,
  );
  if (labelIn(first, glossary)?.firmness === 'exact' && (hasPeer || first.level > 1))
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
