// A text may reach a transcript inside JSON, a script, a tag or a terminal's colours.
import { anyOf } from '../common/patterns.js';

const ESCAPE = anyOf(
  [/\\{1,8}(?:[nrt]|u[0-9a-fA-F]{4})/, /&(?:lt|gt|amp|quot|apos|#39);/, /\x1b\[[\d;]*m/],
  'g',
);
const ESCAPE_IN_LITERAL = /\\(?:([nrt]|u[0-9a-fA-F]{4})|(.))/g;
const BACKSLASHES = /^\\+/;
const HEXADECIMAL = 16;
const CHARACTERS: Record<string, string> = {
  n: '\n',
  t: '\t',
  '&lt;': '<',
  '&gt;': '>',
  '&amp;': '&',
};

function characterFor(escape: string): string {
  const name = escape.replace(BACKSLASHES, '');
  if (name.startsWith('u')) return String.fromCharCode(parseInt(name.slice(1), HEXADECIMAL));
  return CHARACTERS[name] ?? '';
}

/**
 * This spoils a Windows path such as `C:\notes`. That does no harm to a comparison, so long as both
 * texts go through it.
 */
export const unescaped = (text: string): string => text.replace(ESCAPE, characterFor);

/** Undoes one level of the escapes in a script's string literals, and so spoils no path. */
export const outOfLiterals = (script: string): string =>
  script.replace(ESCAPE_IN_LITERAL, (_, name?: string, itself = '') =>
    name ? characterFor(name) : String(itself),
  );
