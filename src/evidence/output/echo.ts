// An echo is a reply that only repeats what was sent to the participant.
import type { ReplyLine } from '../../model/record.js';

/** A verdict shorter than this may well be in the prompt too. */
const MIN_ECHO_LENGTH = 60;
/** Picking a part of an input out is work; giving most of it back is not. */
const MIN_SHARE_OF_INPUT = 0.7;
const LAYOUT = /^[\s>]*(?:[-+*•]|\d+[.)])\s|[\s*_`#>|\\]+/gm;

/**
 * Removes spacing and Markdown's marks. Punctuation stays, since a proofreader may change nothing
 * else.
 */
export const withoutLayout = (text: string): string => text.replace(LAYOUT, '');

export interface SentText {
  name: string;
  /** Returns the text as `withoutLayout` leaves it. */
  text: () => string;
  isInput: boolean;
}

/** Returns the sent text that a reply repeats without adding or changing anything. */
export function echoedBy(
  body: readonly ReplyLine[],
  sent: readonly SentText[],
): SentText | undefined {
  const middleLine = withoutLayout(body[Math.floor(body.length / 2)]?.text ?? '');
  for (const each of sent) {
    const text = each.text();
    if (!text.includes(middleLine)) continue;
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

export const repeatsAllOf = (body: readonly ReplyLine[], sent: SentText): boolean =>
  body.map((line) => withoutLayout(line.text)).join('') === sent.text();
