/** Letters and digits alone, in lower case: what is left of a name or line whatever its formatting. */
export const squash = (text: string): string =>
  // Unicode classes are slow to compile and to match, and most text needs none.
  text
    .replace(
      /[^\0-\x7f\u3001\u3002\u4e00-\u9fff\uff01-\uff0f\uff1a\uff1b]/.test(text)
        ? /[^\p{L}\p{N}]+/gu
        : /[^0-9A-Za-z\u4e00-\u9fff]+/g,
      '',
    )
    .toLowerCase();

/** A copy of a string. A slice would keep the whole file that it came from in memory. */
export const detached = (text: string): string => ` ${text}`.slice(1);

/** The length of some text, with a Chinese character counted as the three letters whose work it does. */
export const weightOf = (text: string): number =>
  text.length + 2 * (text.match(/[\u4e00-\u9fff]/g)?.length ?? 0);

export const withoutSpace = (text: string): string => text.replace(/\s+/g, '');

export const withLineFeeds = (text: string): string => text.replace(/\r\n?/g, '\n');

export const splitLines = (text: string): string[] => text.split(/\r\n?|\n/);

/** A record's own words on one line, cut short enough to show. */
export function shortened(text: string, limit: number): string {
  const short =
    text.length > limit ? `${text.slice(0, limit).replace(/[\uD800-\uDBFF]$/, '')}…` : text;
  return short.replace(/\s+/g, ' ');
}

export const quote = (text: string, limit = 90): string => `"${shortened(text, limit)}"`;

export function listOf(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2
    ? items.join('')
    : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export const count = (amount: number, noun: string): string =>
  `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** The same order on every machine, unlike `localeCompare`. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const linesWithEnds = (text: string): string[] => text.split(/(?<=\n|\r(?!\n))/);

/** Backticks that no run of them in the text can close. */
export const fenceFor = (text: string, shortest: number): string =>
  '`'.repeat(
    (text.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length + 1), shortest),
  );

export const splitSentences = (text: string): string[] => text.split(/(?<=[.!?]\s|[。！？])/);

export const lineEndOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? '\n';

export const withFinalLineEnd = (text: string): string =>
  /[\r\n]$/.test(text) ? text : text + lineEndOf(text);
