// The party being checked writes the records and names the files. Their text must therefore stay
// plain text wherever it goes, and never become a command or markup.

const CONTROL = /[\0-\x1f\x7f-\x9f]/;
const SEPARATOR_OR_DIRECTION_MARK = /[\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069]/;
const NON_CHARACTER = /[\ufffe\uffff]/;
const LONE_SURROGATE = /[\ud800-\udbff](?![\udc00-\udfff])|(?<![\ud800-\udbff])[\udc00-\udfff]/;
const UNSAFE = new RegExp(
  [CONTROL, SEPARATOR_OR_DIRECTION_MARK, NON_CHARACTER, LONE_SURROGATE]
    .map(({ source }) => source)
    .join('|'),
  'g',
);
/** `##[` starts a command in GitHub and Azure logs, wherever it stands. */
const LOG_COMMAND = /##(?=(?:vso)?\[)/g;
/** `::` starts a GitHub workflow command, but only at the start of a line. */
const WORKFLOW_COMMAND = /^\s*::/;
/** `JSON.stringify` leaves these unsafe characters and the start of a log command as they are. */
const UNSAFE_IN_JSON = /[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#(?:vso)?\[)/g;
const SPECIAL_IN_XML = /[&<>"']/g;

const HEXADECIMAL = 16;
const BYTE_DIGITS = 2;
const CODE_UNIT_DIGITS = 4;

const hexOf = (character: string, digits: number): string =>
  character.charCodeAt(0).toString(HEXADECIMAL).padStart(digits, '0');

const unicodeEscape = (character: string): string => `\\u${hexOf(character, CODE_UNIT_DIGITS)}`;

const shortestEscape = (character: string): string =>
  character < '\u0100' ? `\\x${hexOf(character, BYTE_DIGITS)}` : unicodeEscape(character);

/** Shows each unsafe character as its escape, and breaks up log commands. */
export const visible = (text: string): string =>
  text.replace(UNSAFE, shortestEscape).replace(LOG_COMMAND, '#\\x23');

/** Does what `visible` does, for a text that opens a line. */
export const visibleAtLineStart = (text: string): string =>
  visible(text).replace(WORKFLOW_COMMAND, './$&');

export const jsonText = (data: unknown, indent = 2): string =>
  `${JSON.stringify(data, undefined, indent).replace(UNSAFE_IN_JSON, unicodeEscape)}\n`;

export const escapeXml = (text: string): string =>
  visible(text).replace(SPECIAL_IN_XML, (character) => `&#${character.charCodeAt(0)};`);
