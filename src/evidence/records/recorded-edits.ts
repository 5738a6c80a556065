// Notes may log an edit as its old and new text. It is an edit of the reply if only the new text is found there.
import { squash, weightOf } from '../../common/text.js';
import { AFTER_EDIT, BEFORE_EDIT } from '../../language/lexicon/index.js';
import type { ReplyLine } from '../../model/record.js';
import { wordsOfLabel } from '../text/labels.js';
import type { ReadRecord } from '../text/passages.js';

/** A shorter value, such as a status, may be in a reply by chance. */
const MIN_EDIT_WEIGHT = 12;
const MAX_KEYS_OF_EDIT = 6;

/** The line of a reply that some notes say was changed. */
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
    // A reply that proposes a wording for the draft has it inside a sentence, where an edit is a whole line.
    const isWholeValue = ({ text }: ReplyLine): boolean =>
      squash(text.replace(/^[^:：]{0,30}[:：]/, '')) === after;
    const line = body.find(isWholeValue);
    if (line && !body.some(({ text }) => squash(text).includes(before))) return line;
  }
  return undefined;
}
