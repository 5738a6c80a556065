// Records and file names are written by the party being checked, so their text must stay text wherever it goes.

/** Controls, line separators, direction overrides, non-characters and lone surrogates. */
const UNSAFE =
  /[\0-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ufffe\uffff]|[\ud800-\udbff](?![\udc00-\udfff])|(?<![\ud800-\udbff])[\udc00-\udfff]/g;

const codeOf = (character: string, width: number): string =>
  character.charCodeAt(0).toString(16).padStart(width, '0');

/** Shows each control character as its escape. `##[` starts a command in GitHub and Azure logs, wherever it stands. */
export const visible = (text: string): string =>
  text
    .replace(UNSAFE, (character) =>
      character < '\u0100' ? `\\x${codeOf(character, 2)}` : `\\u${codeOf(character, 4)}`,
    )
    .replace(/##(?=(?:vso)?\[)/g, '#\\x23');

/** Text that opens a line, where `::` would start a GitHub workflow command. */
export const visibleAtLineStart = (text: string): string => visible(text).replace(/^\s*::/, './$&');

export const jsonText = (data: unknown, indent = 2): string =>
  `${JSON.stringify(data, undefined, indent).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#(?:vso)?\[)/g, (character) => `\\u${codeOf(character, 4)}`)}\n`;

export const escapeXml = (text: string): string =>
  visible(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
