// Finds the files that a list names. Missing one could let a synthesis hide a bad source, so a
// run's result is looked for anywhere in an item, however the rest of it is written.
import { basename, normalize } from '../../common/paths.js';
import { DOT_OR_PATH_SEPARATOR, ENDS_WITH_SLASH, PATH_SEPARATOR } from '../../common/patterns.js';
import { LOCATOR } from '../../language/lexicon/index.js';
import { FIELDS, type Field } from '../../model/fields.js';
import type { WrittenPath } from '../../model/statement.js';
import { type Entry, descendants, placeOfText, textWithLabel } from '../../parser/entry.js';
import { plain } from '../../parser/inline.js';
import { childrenOf } from '../../parser/markdown/outline.js';
import { isResultName } from '../../queries/file-names.js';
import type { Glossary } from '../text/glossary.js';
import { fieldOf } from '../text/labels.js';
import { filesIn } from '../text/sentences.js';
import { digestsBeside } from './digests.js';
import { isLeftOutGroup, withoutLeftOut } from './left-out.js';
import { pathsIn } from './path-values.js';
import { isPlaceholder } from './placeholders.js';

const OPENS_WITH_PATH = /^(?:[`["]|\S*[./\\]\w)/;
const ENDS_WITH_FULL_STOP = /[.。]$/;
const LEADING_NON_ASCII = /^[^!-~]+/;
const FIELDS_OF_A_SOURCE = new Set<Field>(['returned_output_path', 'output_contract', 'run_id']);

/** Returns the results of runs that an entry names, unless it says that they are left out. */
export function resultsIn(file: string, entry: Entry): WrittenPath[] {
  const kept = withoutLeftOut(entry.text);
  return filesIn(kept, placeOfText(file, entry)).filter(
    ({ text }) => PATH_SEPARATOR.test(text) && isResultName(basename(normalize(text))),
  );
}

/** Words around a list, or under one of its files, may name a file without listing it. */
function isProse({ text, marker, label }: Entry, above: string, listHasItems: boolean): boolean {
  if (OPENS_WITH_PATH.test(text) && !LEADING_NON_ASCII.test(text)) return false;
  const isUnderFile = above !== '' && !ENDS_WITH_SLASH.test(above);
  return (
    isUnderFile ||
    (listHasItems && !marker && label === undefined && ENDS_WITH_FULL_STOP.test(text))
  );
}

class FileList {
  readonly paths: WrittenPath[] = [];

  constructor(
    private readonly file: string,
    private readonly glossary: Glossary,
  ) {}

  /** `text` is the part of the entry that lists files, and `above` is the path over it. */
  collect(entry: Entry, text: string, above: string): void {
    const wording = textWithLabel(entry);
    const kept = withoutLeftOut(wording);
    const listed = isPlaceholder(plain(text)) ? [] : pathsIn(this.file, entry, text);
    const paths = kept === wording ? listed : listed.filter((path) => kept.includes(path.text));
    for (const path of paths) {
      if (ENDS_WITH_SLASH.test(above)) path.otherwise.push(above + path.text);
      if (LEADING_NON_ASCII.test(path.text))
        path.otherwise.push(path.text.replace(LEADING_NON_ASCII, ''));
      path.isLocator = LOCATOR.test(paths.length === 1 ? wording : path.text);
      path.digests = digestsBeside(path.text, wording, paths);
      this.paths.push(path);
    }
    if (listed[0]?.text !== entry.text) {
      const isListed = ({ text }: WrittenPath): boolean =>
        listed.some((each) => each.text.endsWith(text) || text.endsWith(each.text));
      this.paths.push(...resultsIn(this.file, entry).filter((result) => !isListed(result)));
    }
    const ownPath = text === entry.text ? paths.at(-1)?.text : undefined;
    this.collectUnder(entry, ownPath ?? above);
  }

  private collectUnder(entry: Entry, above: string): void {
    const children = childrenOf(entry);
    const hasItems = children.some(({ marker }) => marker);
    for (const child of children) {
      if (isProse(child, above, hasItems) || isLeftOutGroup(child) || this.isOtherField(child))
        continue;
      const labelIsPath = DOT_OR_PATH_SEPARATOR.test(child.label ?? '');
      const hasCells = child.text.includes(' | ');
      const text = labelIsPath || hasCells ? child.text.replaceAll(' | ', ' ; ') : child.value;
      const before = this.paths.length;
      if (child.form === 'row') this.collectUnder(child, above);
      else this.collect(child, text, above);
      this.addDigestOfGroup(child, this.paths.slice(before));
    }
  }

  /** A row or group that names one file may give its digest in another cell or line. */
  private addDigestOfGroup(group: Entry, [path, other]: WrittenPath[]): void {
    if (!path || other || group.children.length === 0) return;
    const values = [...descendants(group)].map(({ value }) => value);
    path.digests ??= digestsBeside('', values.join(' '));
  }

  /**
   * A field among the files is not a file, unless it gives the run or output of a listed source.
   */
  private isOtherField(entry: Entry): boolean {
    const label = this.glossary.labelOfEntry(entry);
    const field = fieldOf(label);
    if (!field || label?.firmness === 'everyday') return false;
    return !FIELDS_OF_A_SOURCE.has(field) && FIELDS[field].kind !== 'text';
  }
}

/** Returns the files that a field lists, on its own line or under it. */
export function filesListedBy(file: string, entry: Entry, glossary: Glossary): WrittenPath[] {
  const list = new FileList(file, glossary);
  list.collect(entry, entry.value, '');
  return list.paths;
}
