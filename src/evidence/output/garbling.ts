// Text is garbled when it is saved in one encoding and read in another. It cannot be restored.
import { anyOf } from '../../common/patterns.js';
import type { Line } from '../../parser/markdown/lines.js';

const QUESTION_MARKS = /\?{4,}(?:[\s,.:;]{0,2}\?+)*/;
const REPLACEMENT_CHARACTERS = /\ufffd+/;
const UTF8_AS_WINDOWS_1252 =
  /(?:[\u00c2-\u00ef][\u0080-\u00bf\u0152-\u0178\u0192\u02c6\u02dc\u2013-\u2122]{1,2}){2,}/;
const REPLACEMENT_CHARACTERS_AS_GBK = /(?:锟斤拷)+/;
const DAMAGE = anyOf(
  [QUESTION_MARKS, REPLACEMENT_CHARACTERS, UTF8_AS_WINDOWS_1252, REPLACEMENT_CHARACTERS_AS_GBK],
  'g',
);
/** The commonest Chinese characters and punctuation come out as these when UTF-8 is read as GBK. */
const AS_GBK = /[锛銆鐨鈥涓鏄浜鍦鏈绗璇鍙鎴杩鍚鐢缁闇瑕寤鏂]/g;
const MAY_BE_DAMAGED = /\?{4}|[\ufffd\u00c2-\u00ef锟锛銆鐨]/;
const MIN_GBK_SIGNS = 3;
const MIN_GBK_SHARE = 0.1;

function damageIn(text: string): number {
  if (!MAY_BE_DAMAGED.test(text)) return 0;
  const signs = text.match(AS_GBK)?.length ?? 0;
  if (signs >= MIN_GBK_SIGNS && signs / text.length >= MIN_GBK_SHARE) return text.length;
  return (text.match(DAMAGE) ?? []).reduce((length, run) => length + run.length, 0);
}

export const isGarbled = (line: string): boolean => damageIn(line) > 0;

/** Returns the share of some lines that is damaged, and the first damaged line. */
export function garbledShareOf(lines: Line[]): { share: number; line?: Line } {
  let damaged = 0;
  let total = 0;
  let first: Line | undefined;
  for (const line of lines) {
    const damage = damageIn(line.text);
    if (damage > 0) first ??= line;
    damaged += damage;
    total += line.text.length - line.prefix;
  }
  return { share: total === 0 ? 0 : damaged / total, line: first };
}
