// Which files a list of inputs names. Missing one could let a synthesis hide a bad source, so a run's result is
// looked for anywhere in an item, however the rest of it is written.
import { placeAt } from '../model/place.js';
import type { WrittenPath } from '../model/record.js';
import { FILE_NAMES, RESULT_FILES } from '../model/vocabulary.js';
import type { Entry } from './entry.js';
import { plain } from './inline.js';
import { isMetadataName } from './names.js';
import { childrenOf } from './outline.js';
import { pathsIn } from './path-values.js';
import { isPlaceholder } from './placeholders.js';

const RESULT_NAME = new RegExp(RESULT_FILES.map((role) => FILE_NAMES[role].replace('.', '\\.')).join('|'), 'gi');
const LEFT_OUT =
  /\b(?:not (?:used|taken|included)|do(?:es)? not|don't|exclud|ignor|skip|supersede|replaces|instead of|omit)|[未不]采用|不使用|不纳入|不要|排除|取代/i;
const OPENS_WITH_PATH = /^(?:[`["]|\S*[./\\]\w)/;
const MAX_PATH_LENGTH = 400;

/** The results named in an entry that `taken` does not hold yet. */
function resultsIn(file: string, entry: Entry, taken: WrittenPath[]): WrittenPath[] {
  const { text } = entry;
  let previousEnd = 0;
  return [...text.matchAll(RESULT_NAME)].flatMap(({ 0: name, index }) => {
    const before = text.slice(Math.max(previousEnd, index - MAX_PATH_LENGTH), index);
    previousEnd = index + name.length;
    const folder = before.slice(before.search(/[^\s()（）[\]<>《》“”「」`"',，;；、：]*$/));
    const path = folder + name;
    const isTaken =
      taken.length > MAX_PATH_LENGTH || taken.some((each) => each.text.endsWith(path) || path.endsWith(each.text));
    if (!/[/\\]$/.test(folder) || isTaken || LEFT_OUT.test(before.slice(0, -folder.length))) return [];
    // Chinese words run straight into a path.
    const otherwise = [path.replace(/^[^!-~/\\]+(?=[\w.])/, '')].filter((other) => other !== path);
    const column = Math.max(1, entry.column + entry.value.length - text.length + index - folder.length);
    return {
      text: path,
      otherwise,
      certain: true,
      context: text,
      place: placeAt(file, entry.line, column, path.length),
    };
  });
}

/** The text of an entry in which to look for paths. A key may be the path itself, and any cell of a row may. */
function listText({ name, form, text, value }: Entry): string {
  if (name?.field || form === 'heading') return value;
  const keyIsPath = name !== undefined && /[./\\]/.test(text.slice(0, text.length - value.length));
  return keyIsPath || text.includes('; ') ? text : value;
}

/** Words around a list, or under one of its files, may name a file without listing it. */
function isProse({ text, marker, name }: Entry, above: string, listHasItems: boolean): boolean {
  if (OPENS_WITH_PATH.test(text) && !/^[^!-~]/.test(text)) return false;
  const isUnderFile = above !== '' && !/[/\\]$/.test(above);
  const isSentence = listHasItems && !marker && !name?.field && /[.。]$/.test(text);
  const opening = text.slice(0, text.slice(0, MAX_PATH_LENGTH).search(/\S*[/\\]|$/));
  return isUnderFile || isSentence || LEFT_OUT.test(opening || text.slice(0, 6));
}

function collect(file: string, entry: Entry, above: string, listHasItems: boolean, found: WrittenPath[]): void {
  if (isProse(entry, above, listHasItems)) return;
  const text = listText(entry);
  const paths = isPlaceholder(plain(text)) ? [] : pathsIn(file, entry, text);
  for (const path of paths) {
    if (/[/\\]$/.test(above)) path.otherwise.push(above + path.text);
    if (/^[^!-~]/.test(path.text)) path.otherwise.push(path.text.replace(/^[^!-~]+/, ''));
    found.push(path);
  }
  if (paths.length !== 1 || paths[0]!.text !== text) for (const path of resultsIn(file, entry, paths)) found.push(path);

  const children = childrenOf(entry);
  const hasItems = children.some(({ marker }) => marker);
  for (const child of children) {
    if (isMetadataName(child.name) && child.name!.field !== 'returned_output_path') continue;
    collect(file, child, (!entry.name?.field && paths.at(-1)?.text) || above, hasItems, found);
  }
}

/** The files that a field lists, on its own line or under it. */
export function filesListedBy(file: string, entry: Entry): WrittenPath[] {
  const found: WrittenPath[] = [];
  collect(file, entry, '', false, found);
  return found;
}

/** The results of other runs that a section of prose names. */
export const resultsNamedBy = (file: string, entry: Entry): WrittenPath[] => [
  ...resultsIn(file, entry, []),
  ...childrenOf(entry).flatMap((child) => resultsNamedBy(file, child)),
];
