import type { Comment } from './lines.js';

const CODE_SPAN_OR_OPENER = /(`{1,8})[^`]{1,400}\1(?!`)|<!--/g;
const MAX_INLINE_LINES = 50;

/** Where the comment that opens at a column ends. One that opens inside a paragraph must end there too. */
function endOfComment(
  texts: string[],
  index: number,
  column: number,
  ownLine: boolean,
): [number, number] | undefined {
  for (let line = index; line < texts.length; line++) {
    if (!ownLine && (!texts[line]!.trim() || line > index + MAX_INLINE_LINES)) return undefined;
    const end = texts[line]!.indexOf('-->', line === index ? column + 2 : 0);
    if (end >= 0) return [line, end + 3];
  }
  return ownLine ? [texts.length - 1, texts.at(-1)!.length] : undefined;
}

/** Replaces the HTML comments that open on one line with spaces, so that columns stay. True if there were any. */
export function hideComments(
  texts: string[],
  index: number,
  prefix: number,
  comments: Comment[],
): boolean {
  const line = texts[index]!;
  if (!line.includes('<!--')) return false;
  let shown = '';
  for (const { 0: match, index: column } of line.matchAll(CODE_SPAN_OR_OPENER)) {
    if (match !== '<!--' || column < shown.length) continue;
    const end = endOfComment(texts, index, column, column === prefix);
    if (!end) break;
    const [lastLine, endColumn] = end;
    const hidden = line.slice(column, lastLine === index ? endColumn : undefined);
    comments.push({ text: hidden, line: index + 1 });
    shown += line.slice(shown.length, column) + ' '.repeat(hidden.length);
    for (let next = index + 1; next <= lastLine; next++) {
      comments.push({
        text: texts[next]!.slice(0, next === lastLine ? endColumn : undefined),
        line: next + 1,
      });
      const rest = next === lastLine ? texts[next]!.slice(endColumn) : '';
      texts[next] = rest.trim() ? ' '.repeat(endColumn) + rest : '';
    }
  }
  if (shown) texts[index] = (shown + line.slice(shown.length)).trimEnd();
  return shown !== '';
}
