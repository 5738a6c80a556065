// Which files a list names. Missing one could let a synthesis hide a bad source, so a run's result is looked for
// anywhere in an item, however the rest of it is written.
import { basename, normalize } from '../../common/paths.js';
import { LOCATOR } from '../../language/lexicon/index.js';
import { FIELDS } from '../../model/fields.js';
import type { WrittenPath } from '../../model/statement.js';
import { type Entry, placeOfText, wordingOf } from '../../parser/entry.js';
import { plain } from '../../parser/inline.js';
import { childrenOf } from '../../parser/markdown/outline.js';
import { isResultName } from '../../queries/file-names.js';
import type { Glossary } from '../text/glossary.js';
import { fieldOf } from '../text/labels.js';
import { filesIn } from '../text/sentences.js';
import { isLeftOutGroup, withoutLeftOut } from './left-out.js';
import { pathsIn } from './path-values.js';
import { isPlaceholder } from './placeholders.js';

const OPENS_WITH_PATH = /^(?:[`["]|\S*[./\\]\w)/;
const ENDS_WITH_SEPARATOR = /[/\\]$/;

/** The results of runs that an entry names, unless it says that they are left out. */
export function resultsIn(file: string, entry: Entry): WrittenPath[] {
  const kept = withoutLeftOut(entry.text);
  return filesIn(kept, placeOfText(file, entry)).filter(
    ({ text }) => /[/\\]/.test(text) && isResultName(basename(normalize(text))),
  );
}

/** Words around a list, or under one of its files, may name a file without listing it. */
function isProse({ text, marker, label }: Entry, above: string, listHasItems: boolean): boolean {
  if (OPENS_WITH_PATH.test(text) && !/^[^!-~]/.test(text)) return false;
  const isUnderFile = above !== '' && !ENDS_WITH_SEPARATOR.test(above);
  return isUnderFile || (listHasItems && !marker && label === undefined && /[.。]$/.test(text));
}

class FileList {
  readonly paths: WrittenPath[] = [];

  constructor(
    private readonly file: string,
    private readonly glossary: Glossary,
  ) {}

  /** `text` is the part of the entry that lists files, and `above` the path that it stands under. */
  collect(entry: Entry, text: string, above: string): void {
    const wording = wordingOf(entry);
    const kept = withoutLeftOut(wording);
    const listed = isPlaceholder(plain(text)) ? [] : pathsIn(this.file, entry, text);
    const paths = kept === wording ? listed : listed.filter((path) => kept.includes(path.text));
    for (const path of paths) {
      if (ENDS_WITH_SEPARATOR.test(above)) path.otherwise.push(above + path.text);
      if (/^[^!-~]/.test(path.text)) path.otherwise.push(path.text.replace(/^[^!-~]+/, ''));
      path.isLocator = LOCATOR.test(paths.length === 1 ? wording : path.text);
      this.paths.push(path);
    }
    if (listed[0]?.text !== entry.text) {
      const isListed = ({ text }: WrittenPath): boolean =>
        listed.some((each) => each.text.endsWith(text) || text.endsWith(each.text));
      this.paths.push(...resultsIn(this.file, entry).filter((result) => !isListed(result)));
    }
    this.collectUnder(
      entry,
      paths.length > 0 && text === entry.text ? (paths.at(-1)?.text ?? '') : above,
    );
  }

  private collectUnder(entry: Entry, above: string): void {
    const children = childrenOf(entry);
    const hasItems = children.some(({ marker }) => marker);
    for (const child of children) {
      if (isProse(child, above, hasItems) || isLeftOutGroup(child) || this.isOtherField(child))
        continue;
      const labelIsPath = /[./\\]/.test(child.label ?? '');
      const hasCells = child.text.includes(' | ');
      if (child.form === 'row') this.collectUnder(child, above);
      else
        this.collect(
          child,
          labelIsPath || hasCells ? child.text.replaceAll(' | ', ' ; ') : child.value,
          above,
        );
    }
  }

  /** A field that stands among the files is not one of them, unless it is the run or output of a listed source. */
  private isOtherField({ label }: Entry): boolean {
    const known = label === undefined ? undefined : this.glossary.labelOf(label);
    const field = fieldOf(known);
    if (!field || known?.firmness === 'everyday') return false;
    return (
      !['returned_output_path', 'output_contract', 'run_id'].includes(field) &&
      FIELDS[field].kind !== 'text'
    );
  }
}

/** The files that a field lists, on its own line or under it. */
export function filesListedBy(file: string, entry: Entry, glossary: Glossary): WrittenPath[] {
  const list = new FileList(file, glossary);
  list.collect(entry, entry.value, '');
  return list.paths;
}
