// Several readers share these patterns.

/** This pattern is global, so use it with `replace` and never with `test`. */
export const BRACKETED_REMARKS = /[(（][^()（）]*[)）]/g;
export const COLON = /[:：]/;
export const DIGIT = /\d/;
export const PATH_SEPARATOR = /[/\\]/;
export const WHITESPACE = /\s/;
