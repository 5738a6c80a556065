// Several readers share these patterns. Use a global one with `replace`, and never with `test`.

export const BRACKETED_REMARKS = /[(（][^()（）]*[)）]/g;
export const CHINESE_CHARACTER = /[\u4e00-\u9fff]/;
export const COLON = /[:：]/;
export const DIGIT = /\d/;
export const DOT_OR_PATH_SEPARATOR = /[./\\]/;
export const EMPHASIS_MARKS = /[*`]/g;
export const ENDS_WITH_COLON = /[:：]$/;
export const EXTENSION = /\.\w+$/;
/** Matches all that comes before the file's name in a Windows or POSIX path. */
export const FOLDERS = /^.*[/\\]/;
/** Matches whatever comes before the first Latin letter, digit or Chinese character. */
export const LEADING_MARKS = /^[^0-9A-Za-z\u4e00-\u9fff]+/;
export const ONLY_DIGITS = /^\d+$/;
export const PATH_SEPARATOR = /[/\\]/;
export const WHITESPACE = /\s/;
export const MERGE_CONFLICT = /^<{7} /m;
export const WILDCARD = /[*?]/;
export const ENDS_WITH_SLASH = /[/\\]$/;
export const MARKDOWN_FILE = /\.md$/i;
export const JSON_FILE = /\.json$/i;
export const YAML_FILE = /\.ya?ml$/i;

/** Joins patterns as alternatives. Their own flags are dropped, and only `flags` applies. */
export const anyOf = (patterns: RegExp[], flags: string): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags);
