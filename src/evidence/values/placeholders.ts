import { memoized } from '../../common/memoized.js';
import { NOTHING, TO_DO } from '../../language/lexicon/index.js';
import { splitRemark } from '../../parser/inline.js';

const MAX_NOTE_LENGTH = 120;
const MAX_CHOICES_LENGTH = 400;

const ONLY_MARKS =
  /^(?:[-–—_~/?.…]+$|[-–—~](?=\s*[(（#])|\[\s*\]|\{\s*\}|n\/a(?![\w/.-]\w)(?!\w))/i;
const REMARK_AFTER_BRACKET = /(?<=[>}\]】）)])(?:\s+#.*|\s*[(（][^()（）]*[)）]|[.。])$/;
const CHOICES =
  /^(?:(?:true|yes|是)\s*[/|]\s*(?:false|no|否)|(?:false|no)\s*[/|]\s*(?:true|yes)|[a-z_-]+(?:\s*\\?\|\s*[a-z_-]+)+)$/i;

/** A note wholly in brackets, unless it is a link, a list or JSON. */
function isBracketedNote(text: string): boolean {
  const inner = text.slice(1, -1).trim();
  switch (text.charAt(0) + text.slice(-1)) {
    case '<>':
      return !/[<>]|:\/\/|@/.test(inner);
    case '{}':
      return !/["']\s*:|\w: /.test(inner) && !/^[^{]*\}/.test(inner);
    case '[]':
      return !/[[\]",]|^'|\.[A-Za-z]\w*$|\w[/\\]\w*$|^\d+$/.test(inner);
    case '【】':
      return !inner.includes('】');
    case '()':
    case '（）':
      return inner === '' || isPlaceholder(inner);
    default:
      return false;
  }
}

/** It says that the real value is still to come. */
export const isToDo = (text: string): boolean =>
  text.length <= MAX_NOTE_LENGTH &&
  (TO_DO.test(text) || isBracketedNote(text.replace(REMARK_AFTER_BRACKET, '')));

/** Whether text without its formatting stands in for a value rather than being one. */
export const isPlaceholder = (text: string): boolean =>
  text.length <= MAX_CHOICES_LENGTH && standsIn(text);

const standsIn = memoized((text: string): boolean => {
  if (text === '' || ONLY_MARKS.test(text) || isToDo(text)) return true;
  if (NOTHING.test(splitRemark(text.slice(0, MAX_NOTE_LENGTH))[0])) return true;
  return CHOICES.test(text);
});
