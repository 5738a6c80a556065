import { memoized } from '../../common/memoized.js';
import { NOTHING, TO_DO } from '../../language/lexicon/index.js';
import { splitRemark } from '../../parser/inline.js';

const MAX_NOTE_LENGTH = 120;
const MAX_CHOICES_LENGTH = 400;

const ONLY_MARKS =
  /^(?:[-–—_~/?.…]+$|[-–—~](?=\s*[(（#])|\[\s*\]|\{\s*\}|n\/a(?![\w/.-]\w)(?!\w))/i;
const REMARK_AFTER_BRACKET = /(?<=[>}\]】）)])(?:\s+#.*|\s*[(（][^()（）]*[)）]|[.。])$/;
const YES_OR_NO = /(?:true|yes|是)\s*[/|]\s*(?:false|no|否)/.source;
const NO_OR_YES = /(?:false|no)\s*[/|]\s*(?:true|yes)/.source;
const WORDS_WITH_BARS = /[a-z_-]+(?:\s*\\?\|\s*[a-z_-]+)+/.source;
const CHOICES = new RegExp(`^(?:${YES_OR_NO}|${NO_OR_YES}|${WORDS_WITH_BARS})$`, 'i');
const TAG_OR_ADDRESS = /[<>]|:\/\/|@/;
const KEY_OF_OBJECT = /["']\s*:|\w: /;
const EARLY_CLOSING_BRACE = /^[^{]*\}/;
const LIST_PATH_OR_NUMBER = /[[\]",]|^'|\.[A-Za-z]\w*$|\w[/\\]\w*$|^\d+$/;

/** Tells whether text is a note wholly in brackets, and not a link, a list or JSON. */
function isBracketedNote(text: string): boolean {
  const inner = text.slice(1, -1).trim();
  switch (text.charAt(0) + text.slice(-1)) {
    case '<>':
      return !TAG_OR_ADDRESS.test(inner);
    case '{}':
      return !KEY_OF_OBJECT.test(inner) && !EARLY_CLOSING_BRACE.test(inner);
    case '[]':
      return !LIST_PATH_OR_NUMBER.test(inner);
    case '【】':
      return !inner.includes('】');
    case '()':
    case '（）':
      return inner === '' || isPlaceholder(inner);
    default:
      return false;
  }
}

/** Tells whether text says that the real value is still to come. */
export const isToDo = (text: string): boolean =>
  text.length <= MAX_NOTE_LENGTH &&
  (TO_DO.test(text) || isBracketedNote(text.replace(REMARK_AFTER_BRACKET, '')));

/** Tells whether text, without its formatting, stands in for a value rather than being one. */
export const isPlaceholder = (text: string): boolean =>
  text.length <= MAX_CHOICES_LENGTH && isShortPlaceholder(text);

const isShortPlaceholder = memoized((text: string): boolean => {
  if (text === '' || ONLY_MARKS.test(text) || isToDo(text)) return true;
  if (NOTHING.test(splitRemark(text.slice(0, MAX_NOTE_LENGTH))[0])) return true;
  return CHOICES.test(text);
});
