// Finds the paths in a value, which may be a list and may have links, quotes and remarks.
import { fromUri } from '../../common/paths.js';
import { BRACKETED_REMARKS, PATH_SEPARATOR, WHITESPACE } from '../../common/patterns.js';
import { placeAt } from '../../common/places.js';
import type { Place } from '../../model/place.js';
import type { WrittenPath } from '../../model/statement.js';
import { type Entry, placeOfText, placeOfValue } from '../../parser/entry.js';
import { unwrap } from '../../parser/inline.js';

const SIMPLE_PATH = /^[\w./-]*[A-Za-z0-9/]$/;
const COMMON_EXTENSION = /\.(?:md|markdown|txt|jsonl?|ya?ml|cant|toml|csv|pdf|docx?|xlsx?|html?)$/i;
const EXTENSION = /[^\s/\\]\.[A-Za-z][A-Za-z0-9]{0,7}$/;
const EXTENSION_END =
  /\.[A-Za-z][A-Za-z0-9]{0,7}(?=$|[\s,;:#(`"'*\]|（，；：、。—\u4e00-\u9fff]|\.(?:\s|$)|\\$)/g;
const FOLDER_END = /.[/\\]$/;
const REST_OF_PATH = /^[^,;:#，；：、—]*[/\\]/;
const REMARK_AFTER_FOLDER = /\s*[（，；：。]|\s+(?:[—–#(]|-+\s)|[,;:]\s|(?<=[/\\])\s/;
const CLOSING_PUNCTUATION = /[.,]$/;

const WEB_ADDRESS = /^(?!file:)[a-z][a-z+.-]+:\/\//i;
const WEB_ADDRESS_AFTER_WORDS = /\shttps?:/;
const FILE_URI = /^file:\/\//i;
const LINK_TITLE_OR_ANCHOR = /\s"[^"]*"$|#.*$/;
const LINK_CODE_OR_QUOTATION =
  /\[[^\]\n]{0,300}\]\((?:<([^>]*)>|((?:[^()]|\([^()]*\))*))\)|`+([^`]+)`+|["“「《]([^"”」》]+)["”」》]/g;
const PATH_IN_BRACKETS =
  /^[^/\\]*?[\s\u4e00-\u9fff\w][(（[]([^\s()（）[\]]*[/\\][^\s()（）[\]]*)[)）\]]/;
const LEADING_WORDS = /^(?:[^\s/\\]+\s+)+(?=\S)/;

const BRACKETED_LIST = /^\[[^\]]*\],?(?:\s+#.*)?$/;
const LIST_MARK = /[`([（)\]）,;，；、。]|<br\s*\/?>|\s(?:and|\+|和|及)\s|\s(?:[—–#]|-+)\s/g;
const SEMICOLON_OR_LINE_BREAK = /[;；<]/;
const CLOSING_MARK = /[`"'”*)）/\\]$/;
const REMARK_MARK = /[—–#。-]/;
const MAX_PIECE_LENGTH = 600;

const isUrl = (text: string): boolean => WEB_ADDRESS.test(text);
const endsLikePath = (path: string): boolean => EXTENSION.test(path) || FOLDER_END.test(path);
const mayBePath = (text: string): boolean =>
  !isUrl(text) && (endsLikePath(text) || PATH_SEPARATOR.test(text));

const fromLink = (target: string): string => fromUri(target.replace(LINK_TITLE_OR_ANCHOR, ''));

/** Returns the path at the start of some text, without the remark after it. */
function leadingPath(text: string): string {
  for (const { 0: extension, index } of text.matchAll(EXTENSION_END)) {
    const path = text.slice(0, index + extension.length);
    const rest = text.slice(path.length).replace(BRACKETED_REMARKS, '');
    // A dot in a folder's name, as in `john.doe (work)\…`, is not the end of the path.
    if (COMMON_EXTENSION.test(path) || !REST_OF_PATH.test(rest)) return path;
  }
  const remark = text.search(REMARK_AFTER_FOLDER);
  return (remark > 0 ? text.slice(0, remark) : text).replace(CLOSING_PUNCTUATION, '');
}

/** A comma or an "and" may be part of a name, so it ends a piece only if that looks complete. */
const endsPiece = (mark: string, piece: string): boolean =>
  SEMICOLON_OR_LINE_BREAK.test(mark) ||
  CLOSING_MARK.test(piece) ||
  endsLikePath(leadingPath(piece));

/** Splits a list at its commas, semicolons and line breaks, outside brackets, up to a remark. */
function piecesOf(text: string): string[] {
  const list = BRACKETED_LIST.test(text) ? text.slice(1, text.indexOf(']')) : text;
  const pieces: string[] = [];
  let depth = 0;
  let start = 0;
  let inCode = false;
  for (const { 0: mark, index } of list.matchAll(LIST_MARK)) {
    if (mark === '`') inCode = !inCode;
    else if (inCode) continue;
    else if ('([（'.includes(mark)) depth++;
    else if (')]）'.includes(mark)) depth = Math.max(0, depth - 1);
    else if (depth === 0) {
      const piece = list.slice(start, Math.min(index, start + MAX_PIECE_LENGTH)).trim();
      if (index - start <= MAX_PIECE_LENGTH && !endsPiece(mark, piece)) continue;
      pieces.push(piece);
      if (REMARK_MARK.test(mark) && mayBePath(leadingPath(unwrap(piece)))) return pieces;
      start = index + mark.length;
    }
  }
  return [...pieces, list.slice(start).trim()];
}

/**
 * Reads the path that a link, a code span or quotes set apart in a piece. Returns undefined if
 * there is none, and no readings if it is a web address.
 */
function markedReadingsOf(piece: string, bare: string): string[] | undefined {
  for (const match of piece.matchAll(LINK_CODE_OR_QUOTATION)) {
    const { 1: angled, 2: target = '', 3: code, 4: quoted, index } = match;
    const followsBarePath =
      index > 0 && endsLikePath(bare) && index >= bare.length && piece.startsWith(bare);
    if (followsBarePath) return undefined;
    const path = code ?? quoted ?? fromLink(angled ?? target);
    if (isUrl(path)) return [];
    if (mayBePath(path) || index === 0) return [leadingPath(path.trim()), path.trim()];
  }
  return undefined;
}

/** Returns the ways to read one piece as a path, likeliest first. */
function readingsOf(piece: string): string[] {
  const bare = leadingPath(unwrap(piece));
  const marked = markedReadingsOf(piece, bare);
  if (marked) return marked;
  if (FILE_URI.test(bare)) return [fromLink(bare)];
  if (isUrl(bare) || WEB_ADDRESS_AFTER_WORDS.test(bare)) return [];
  // In `Critic (a/b.md)`, the path is in the brackets and the words are the remark.
  const bracketed = PATH_IN_BRACKETS.exec(piece)?.[1];
  if (bracketed) return [bracketed];
  const unescaped = bare.replaceAll('\\_', '_');
  // Backslashes before underscores are escapes where the path's separators are slashes.
  const [first, second] =
    bare.includes('/') && !unescaped.includes('\\') ? [unescaped, bare] : [bare, unescaped];
  const words = LEADING_WORDS.exec(first)?.[0];
  if (!words) return [first, second, unwrap(piece)];
  const path = first.slice(words.length);
  return PATH_SEPARATOR.test(path) ? [path, first] : [first, path];
}

/** In prose, `e.g.` and `Node.js` are not files, so a name there needs a common extension. */
function isCertain(path: string, piece: string): boolean {
  if (!endsLikePath(path)) return false;
  if (PATH_SEPARATOR.test(path)) return true;
  return !WHITESPACE.test(path) && (COMMON_EXTENSION.test(path) || !WHITESPACE.test(piece));
}

/** A remark with a colon, such as a digest, makes the path before it part of a label. */
function placeInLabel(file: string, entry: Entry, path: string): Place {
  const at = entry.text.endsWith(entry.value) ? entry.text.indexOf(path) : -1;
  if (at < 0) return placeOfValue(file, entry);
  return placeAt(file, entry.line, placeOfText(file, entry).column + at, path.length);
}

/**
 * Returns the paths in an entry's text. `loose` keeps a first word that has neither a slash nor an
 * extension.
 */
export function pathsIn(file: string, entry: Entry, text: string, loose = false): WrittenPath[] {
  const isSimple = SIMPLE_PATH.test(text);
  const pieces = isSimple ? [text] : piecesOf(text);
  const paths: WrittenPath[] = [];
  let searchFrom = 0;
  for (const piece of pieces) {
    const [path, ...others] = isSimple ? [piece] : readingsOf(piece.slice(0, MAX_PIECE_LENGTH));
    if (!path || !(mayBePath(path) || (loose && !isUrl(path)))) continue;
    const at = entry.value.indexOf(path, searchFrom);
    if (at >= 0) searchFrom = at;
    paths.push({
      text: path,
      otherwise: others.filter((other) => other !== path),
      certain: isCertain(path, piece),
      isLink: piece.includes(']('),
      place:
        at < 0
          ? placeInLabel(file, entry, path)
          : placeAt(file, entry.line, entry.column + at, path.length),
    });
  }
  return paths;
}
