// Inline formatting is taken off the source text here and not by remark, which would drop the
// backslashes and underscores of a Windows path.

const CLOSERS: Record<string, string> = {
  '"': '"',
  "'": "'",
  '“': '”',
  '‘': '’',
  '「': '」',
  '`': '`',
  '*': '*',
  _: '_',
};
const LINK = /^!?\[([^\]]*)\]\((?:<[^>]*>|[^)]*)\)/;
const CLOSING_UNDERSCORE = /(?<=\S)_(?![\w./\\])/;
const MAX_WRAPPERS = 8;

const STARTS_WITHOUT_EMOJI = /^[\0-\x7f\u4e00-\u9fff]|^$/;
const LEADING_EMOJI = /^(?:[\p{Extended_Pictographic}\u2713\u2717\ufe0f\u200d]\s*)+/u;
const ALREADY_PLAIN = /^[A-Za-z0-9][\w./ -]*$/;
const INVISIBLE_OR_TAG = /[\u200b\ufeff]|<\/?(?:b|i|em|strong|code)>/gi;
const COMMENT_OR_LINE_BREAK = /^#\s.*|(?:<br\s*\/?>|&nbsp;){1,4}$|(?<=\s)\\$/i;
const ESCAPING_BACKSLASH = /\\(?=[_*[\]()<>{}.`|#~-])/g;
const REMARK_START = /[(（【,，;；。：、—–!！]|\s(?:[#[]|-+\s|\/+\s)|:\s|\.(?:\s|$)|<br/;

/** Finds the mark, `width` characters long, that closes the one at the start of a text. */
function closingIndex(text: string, closer: string, width: number): number | undefined {
  if (closer !== '_') {
    const index = text.indexOf(closer.repeat(width), width);
    return index < 0 ? undefined : index;
  }
  // An underscore inside a name or path closes nothing.
  const underscore = CLOSING_UNDERSCORE.exec(text.slice(1));
  if (!underscore) return undefined;
  const afterMark = underscore.index + 2;
  const index = afterMark - width;
  return index < width ? undefined : index;
}

/** Splits a text that opens with a link, quote, emphasis or code span at the end of that. */
function splitWrapper(text: string): [inner: string, rest: string] | undefined {
  const opener = text.charAt(0);
  if (opener === '[') {
    const link = LINK.exec(text);
    return link?.[1] === undefined ? undefined : [link[1], text.slice(link[0].length)];
  }
  const closer = CLOSERS[opener];
  if (!closer) return undefined;
  const width = text[1] === opener && text.includes(closer + closer, 2) ? 2 : 1;
  const end = closingIndex(text, closer, width);
  return end === undefined ? undefined : [text.slice(width, end), text.slice(end + width)];
}

/**
 * Takes emphasis, code spans, quotes and links off the start of a value, and keeps what follows
 * them: `**done** (twice)` becomes `done (twice)`.
 */
export function unwrap(written: string): string {
  let text = written;
  for (let wrappers = 0; wrappers < MAX_WRAPPERS; wrappers++) {
    const parts = splitWrapper(text);
    if (!parts) break;
    const [inner, rest] = parts;
    text = (inner.trim() + (rest === ',' ? '' : rest)).trim();
  }
  return text;
}

const withoutEmoji = (text: string): string =>
  STARTS_WITHOUT_EMOJI.test(text) ? text : text.replace(LEADING_EMOJI, '');

/** Unwraps a value, and drops escapes, a leading emoji and a YAML comment that stands alone. */
export function plain(written: string): string {
  if (ALREADY_PLAIN.test(written)) return written;
  const bare = written.replace(INVISIBLE_OR_TAG, '').replace(COMMENT_OR_LINE_BREAK, '').trim();
  return withoutEmoji(unwrap(withoutEmoji(bare))).replace(ESCAPING_BACKSLASH, '');
}

/** Splits a value into its word, id or version and the remark after it. */
export function splitRemark(text: string): [head: string, remark: string] {
  const start = text.search(REMARK_START);
  return start <= 0 ? [text, ''] : [text.slice(0, start).trimEnd(), text.slice(start)];
}
