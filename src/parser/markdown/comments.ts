/** A comment that spans several lines gives one of these for each line. */
export interface Comment {
  text: string;
  line: number;
}

export const COMMENT_OPENER = '<!--';
const COMMENT_CLOSER = '-->';
const CODE_SPAN_OR_OPENER = /(`{1,8})[^`]{1,400}\1(?!`)|<!--/g;
const MAX_INLINE_LINES = 50;

type CommentEnd = [lastIndex: number, endColumn: number];

/**
 * Finds the end of the comment that opens at a column. One that starts its line may run to the
 * end of the file, but one that opens inside a paragraph must close in that paragraph.
 */
function endOfComment(
  texts: string[],
  firstIndex: number,
  column: number,
  startsLine: boolean,
): CommentEnd | undefined {
  for (let index = firstIndex; ; index++) {
    const text = texts[index];
    if (text === undefined) return undefined;
    if (!startsLine && (!text.trim() || index > firstIndex + MAX_INLINE_LINES)) return undefined;
    // The opener's dashes may also be the closer's, as in `<!-->`.
    const closer = text.indexOf(COMMENT_CLOSER, index === firstIndex ? column + '<!'.length : 0);
    if (closer >= 0) return [index, closer + COMMENT_CLOSER.length];
    if (startsLine && index === texts.length - 1) return [index, text.length];
  }
}

/** Moves the lines of a comment that follow its first from `texts` to `comments`. */
function hideLaterLines(
  texts: string[],
  firstIndex: number,
  [lastIndex, endColumn]: CommentEnd,
  comments: Comment[],
): void {
  let index = firstIndex;
  for (const text of texts.slice(firstIndex + 1, lastIndex + 1)) {
    index++;
    const end = index === lastIndex ? endColumn : text.length;
    comments.push({ text: text.slice(0, end), line: index + 1 });
    const rest = text.slice(end);
    texts[index] = rest.trim() ? ' '.repeat(end) + rest : '';
  }
}

/**
 * Returns a line with spaces in place of the HTML comments that open on it, so that columns do
 * not move, or undefined if it has none. The comments are added to `comments`, and any later
 * lines that they cover are blanked in `texts`.
 */
export function hideComments(
  texts: string[],
  index: number,
  prefix: number,
  comments: Comment[],
): string | undefined {
  const line = texts[index];
  if (!line?.includes(COMMENT_OPENER)) return undefined;
  let shown = '';
  for (const { 0: match, index: column } of line.matchAll(CODE_SPAN_OR_OPENER)) {
    if (match !== COMMENT_OPENER || column < shown.length) continue;
    const end = endOfComment(texts, index, column, column === prefix);
    if (!end) break;
    const [lastIndex, endColumn] = end;
    const hidden = line.slice(column, lastIndex === index ? endColumn : undefined);
    comments.push({ text: hidden, line: index + 1 });
    shown += line.slice(shown.length, column) + ' '.repeat(hidden.length);
    if (lastIndex > index) hideLaterLines(texts, index, end, comments);
  }
  return shown ? (shown + line.slice(shown.length)).trimEnd() : undefined;
}
