// Notes may log an edit as its old and new text. It is an edit of the reply if the reply has the
// new text and not the old.
import { squash, weightOf } from '../../common/text.js';
import { AFTER_EDIT, BEFORE_EDIT } from '../../language/lexicon/index.js';
import type { ReplyLine } from '../../model/record.js';
import { wordsOfLabel } from '../text/labels.js';
import type { ReadRecord } from '../text/passages.js';

/** A shorter value, such as a status, may be in a reply by chance. */
const MIN_EDIT_WEIGHT = 12;
const MAX_KEYS_OF_EDIT = 6;
const LEADING_LABEL = /^[^:：]{0,30}[:：]/;

/** Returns the line of a reply that some notes say was changed. */
export function lineEditedBy(
  { passages }: ReadRecord,
  body: readonly ReplyLine[],
): ReplyLine | undefined {
  for (const { entry, parent, scope } of passages) {
    const isOfEdit =
      parent !== undefined && parent.children.length <= MAX_KEYS_OF_EDIT && !scope.isHedged;
    if (!isOfEdit || !BEFORE_EDIT.test(wordsOfLabel(entry.label ?? ''))) continue;
    const changed = parent.children.find(({ label }) => AFTER_EDIT.test(wordsOfLabel(label ?? '')));
    const [before, after] = [squash(entry.value), squash(changed?.value ?? '')];
    if (before === '' || weightOf(after) < MIN_EDIT_WEIGHT) continue;
    // An edit is a whole line, whereas a wording that the reply proposes is inside a sentence.
    const isWholeValue = ({ text }: ReplyLine): boolean =>
      squash(text.replace(LEADING_LABEL, '')) === after;
    const line = body.find(isWholeValue);
    if (line && !body.some(({ text }) => squash(text).includes(before))) return line;
  }
  return undefined;
}
