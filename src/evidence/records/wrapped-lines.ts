import type { Entry } from '../../parser/entry.js';

/** An editor wraps at about this width or more. A shorter line was ended by its writer. */
const MIN_WRAPPED_LENGTH = 36;
const MAX_PLAIN_LABEL_LENGTH = 16;
const ENDS_SENTENCE = /[.。!！?？:：;；|]\s*$/;
/** A line of data opens with a time or a terminal's tree mark, or has bars between its parts. */
const LINE_OF_DATA = /^\[?\d{1,4}[-:]\d\d|^[⎿⏺└├]|[|｜·]/;
const SEVERAL_WORDS = /\s|[\u4e00-\u9fff]{6}/;

/** Tells whether a line goes on with the paragraph of the line above. */
export function continuesParagraph(above: Entry | undefined, entry: Entry): boolean {
  if (above?.line !== entry.line - 1 || above.form !== 'line' || entry.form !== 'line')
    return false;
  const areBothPairs =
    above.label !== undefined &&
    entry.label !== undefined &&
    entry.label.length <= MAX_PLAIN_LABEL_LENGTH;
  if (areBothPairs || entry.marker || entry.afterBlank || LINE_OF_DATA.test(entry.text))
    return false;
  return (
    above.text.length >= MIN_WRAPPED_LENGTH &&
    SEVERAL_WORDS.test(above.value) &&
    !ENDS_SENTENCE.test(above.text)
  );
}
