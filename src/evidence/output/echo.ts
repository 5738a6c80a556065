// A reply that only gives back what the participant was given.
import type { ReplyLine } from '../../model/record.js';

/** A verdict this short may well stand in the prompt too. */
const MIN_ECHO_LENGTH = 60;
/** Picking a part of an input out is work; giving most of it back is not. */
const MIN_SHARE_OF_INPUT = 0.7;

/** Text without spacing or Markdown's marks. Punctuation stays, since mending that is a proofreader's whole work. */
export const withoutLayout = (text: string): string =>
  text.replace(/^[\s>]*(?:[-+*•]|\d+[.)])\s|[\s*_`#>|\\]+/gm, '');

export interface SentText {
  name: string;
  /** As `withoutLayout` leaves it. */
  text: () => string;
  isInput: boolean;
}

/** The text that a reply repeats, adding and changing nothing. */
export function echoedBy(
  body: readonly ReplyLine[],
  sent: readonly SentText[],
): SentText | undefined {
  const probe = withoutLayout(body[body.length >> 1]?.text ?? '');
  for (const each of sent) {
    const text = each.text();
    if (!text.includes(probe)) continue;
    const lines = body.map((line) => withoutLayout(line.text));
    const length = lines.reduce((sum, line) => sum + line.length, 0);
    const needed = each.isInput
      ? MIN_SHARE_OF_INPUT * text.length
      : Math.min(MIN_ECHO_LENGTH, MIN_SHARE_OF_INPUT * text.length);
    let end = 0;
    const isInOrder = (line: string): boolean => {
      const start = text.indexOf(line, end);
      end = start + line.length;
      return start >= 0;
    };
    if (length > 0 && length >= needed && lines.every(isInOrder)) return each;
  }
  return undefined;
}
