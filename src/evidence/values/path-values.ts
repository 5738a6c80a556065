import { fromUri } from '../../common/paths.js';
import { placeAt } from '../../common/places.js';
import type { WrittenPath } from '../../model/statement.js';
import type { Entry } from '../../parser/entry.js';
import { unwrap } from '../../parser/inline.js';

const COMMON_EXTENSION = /\.(?:md|markdown|txt|jsonl?|ya?ml|cant|csv|pdf|docx?|xlsx?|html?)$/i;
const EXTENSION = /[^\s/\\]\.[A-Za-z][A-Za-z0-9]{0,7}$/;
const EXTENSION_END =
  /\.[A-Za-z][A-Za-z0-9]{0,7}(?=$|[\s,;:#(`"'*\]|（，；：、。—\u4e00-\u9fff]|\.(?:\s|$)|\\$)/g;
const REMARK_AFTER_FOLDER = /\s*[（，；：。]|\s+(?:[—–#(]|-+\s)|[,;:]\s|(?<=[/\\])\s/;
const MARKED =
  /\[[^\]\n]{0,300}\]\((?:<([^>]*)>|((?:[^()]|\([^()]*\))*))\)|`+([^`]+)`+|["“「《]([^"”」》]+)["”」》]/g;
const MAX_PATH_TEXT = 600;

const isUrl = (text: string): boolean => /^(?!file:)[a-z][a-z+.-]+:\/\//i.test(text);
const isCertain = (path: string): boolean => EXTENSION.test(path) || /.[/\\]$/.test(path);
const mayBePath = (text: string): boolean =>
  !isUrl(text) && (isCertain(text) || /[/\\]/.test(text));

const fromLink = (target: string): string => fromUri(target.replace(/\s"[^"]*"$|#.*$/, ''));

/** The path at the start of some text, without the remark after it. */
function leadingPath(text: string): string {
  for (const { 0: extension, index } of text.matchAll(EXTENSION_END)) {
    const path = text.slice(0, index + extension.length);
    const rest = text.slice(path.length).replace(/[(（][^()（）]*[)）]/g, '');
    // A dot in a folder's name, as in `john.doe (work)\…`, is not the end of the path.
    if (COMMON_EXTENSION.test(path) || !/^[^,;:#，；：、—]*[/\\]/.test(rest)) return path;
  }
  const remark = text.search(REMARK_AFTER_FOLDER);
  return (remark > 0 ? text.slice(0, remark) : text).replace(/[.,]$/, '');
}

/** Splits a list at its commas, semicolons and line breaks, outside brackets, up to a remark. */
function piecesOf(text: string): string[] {
  const list = /^\[[^\]]*\],?(?:\s+#.*)?$/.test(text) ? text.slice(1, text.indexOf(']')) : text;
  const pieces: string[] = [];
  let [depth, start, inCode] = [0, 0, false];
  for (const { 0: mark, index } of list.matchAll(
    /[`([（)\]）,;，；、。]|<br\s*\/?>|\s(?:and|\+|和|及)\s|\s(?:[—–#]|-+)\s/g,
  )) {
    if (mark === '`') inCode = !inCode;
    else if (inCode) continue;
    else if ('([（'.includes(mark)) depth++;
    else if (')]）'.includes(mark)) depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      const piece = list.slice(start, Math.min(index, start + MAX_PATH_TEXT)).trim();
      const isWhole =
        index - start > MAX_PATH_TEXT ||
        /[;；<]/.test(mark) ||
        /[`"'”*)）/\\]$/.test(piece) ||
        isCertain(leadingPath(piece));
      if (!isWhole) continue;
      pieces.push(piece);
      if (/[—–#。-]/.test(mark) && mayBePath(leadingPath(unwrap(piece)))) return pieces;
      start = index + mark.length;
    }
  }
  return [...pieces, list.slice(start).trim()];
}

/** The ways to read one piece as a path, likeliest first. */
function readingsOf(piece: string): string[] {
  const bare = leadingPath(unwrap(piece));
  for (const { 1: angled, 2: target, 3: code, 4: quoted, index } of piece.matchAll(MARKED)) {
    if (index > 0 && isCertain(bare) && index >= bare.length && piece.startsWith(bare)) break;
    const path = code ?? quoted ?? fromLink(angled ?? target!);
    if (isUrl(path)) return [];
    if (mayBePath(path) || index === 0) return [leadingPath(path.trim()), path.trim()];
  }
  if (/^file:\/\//i.test(bare)) return [fromLink(bare)];
  if (isUrl(bare) || /\shttps?:/.test(bare)) return [];
  // `Critic (a/b.md)`: the words are the remark.
  const bracketed =
    /^[^/\\]*?[\s\u4e00-\u9fff\w][(（[]([^\s()（）[\]]*[/\\][^\s()（）[\]]*)[)）\]]/.exec(
      piece,
    )?.[1];
  if (bracketed) return [bracketed];
  const unescaped = bare.replaceAll('\\_', '_');
  // Backslashes before underscores are escapes where the path's separators are slashes.
  const [first, second] =
    bare.includes('/') && !unescaped.includes('\\') ? [unescaped, bare] : [bare, unescaped];
  const afterWords = /^(?:[^\s/\\]+\s+)+(?=\S)/.exec(first);
  if (!afterWords) return [first, second, unwrap(piece)];
  const path = first.slice(afterWords[0].length);
  return /[/\\]/.test(path) ? [path, first] : [first, path];
}

/** The paths in an entry's text. `loose` keeps a first word that has neither a slash nor an extension. */
export function pathsIn(file: string, entry: Entry, text: string, loose = false): WrittenPath[] {
  const simple = /^[\w./-]*[A-Za-z0-9/]$/.test(text);
  const pieces = simple ? [text] : piecesOf(text);
  const paths: WrittenPath[] = [];
  let searchFrom = 0;
  for (const piece of pieces) {
    const [path, ...others] = simple ? [piece] : readingsOf(piece.slice(0, MAX_PATH_TEXT));
    if (!path || !(mayBePath(path) || (loose && !isUrl(path)))) continue;
    const at = entry.value.indexOf(path, searchFrom);
    if (at >= 0) searchFrom = at;
    paths.push({
      text: path,
      otherwise: others.filter((other) => other !== path),
      // In prose, `e.g.` and `Node.js` are not files.
      certain:
        isCertain(path) &&
        (/[/\\]/.test(path) ||
          (!/\s/.test(path) && (COMMON_EXTENSION.test(path) || !/\s/.test(piece)))),
      isLink: piece.includes(']('),
      place: placeAt(
        file,
        entry.line,
        entry.column + Math.max(at, 0),
        at < 0 ? entry.value.length : path.length,
      ),
    });
  }
  return paths;
}
