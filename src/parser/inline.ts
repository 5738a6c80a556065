// Inline formatting is taken off by hand, from the source: rendering it would eat the backslashes and
// underscores of a Windows path.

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
const MAX_WRAPPERS = 8;

/** Takes emphasis, code spans, quotes and links off the start of a value; what follows them becomes a remark. */
export function unwrap(written: string): string {
  let text = written;
  for (let wrappers = 0; wrappers < MAX_WRAPPERS; wrappers++) {
    const link = text[0] === '[' ? LINK.exec(text) : null;
    const closer = CLOSERS[text[0] ?? ''];
    let [inner, rest] = link ? [link[1]!, text.slice(link[0].length)] : [undefined, ''];
    if (closer) {
      const width = text[1] === text[0] && text.includes(closer + closer, 2) ? 2 : 1;
      const mark = closer.repeat(width);
      const end =
        closer === '_'
          ? (/(?<=\S)_(?![\w./\\])/.exec(text.slice(1))?.index ?? -2) + 2 - width
          : text.indexOf(mark, width);
      if (end < width) break;
      [inner, rest] = [text.slice(width, end), text.slice(end + width)];
    }
    if (inner === undefined) break;
    text = (inner.trim() + (rest === ',' ? '' : rest)).trim();
  }
  return text;
}

const withoutEmoji = (text: string): string =>
  /^[\0-\x7f\u4e00-\u9fff]|^$/.test(text)
    ? text
    : text.replace(/^(?:[\p{Extended_Pictographic}\u2713\u2717\ufe0f\u200d]\s*)+/u, '');

/** A value as words: unwrapped, without escapes, a leading emoji or a YAML comment that stands alone. */
export function plain(written: string): string {
  if (/^[A-Za-z0-9][\w./ -]*$/.test(written)) return written;
  const bare = written
    .replace(/[\u200b\ufeff]|<\/?(?:b|i|em|strong|code)>/gi, '')
    .replace(/^#\s.*|(?:<br\s*\/?>|&nbsp;){1,4}$|(?<=\s)\\$/i, '');
  return withoutEmoji(unwrap(withoutEmoji(bare.trim()))).replace(/\\(?=[_*[\]()<>{}.`|#~-])/g, '');
}

const REMARK_START = /[(（【,，;；。：、—–!！]|\s(?:[#[]|-+\s|\/+\s)|:\s|\.(?:\s|$)|<br/;

/** Splits a value into its word, id or version and the remark after it. */
export function splitRemark(text: string): [head: string, remark: string] {
  const start = text.search(REMARK_START);
  return start <= 0 ? [text, ''] : [text.slice(0, start).trimEnd(), text.slice(start)];
}
