// A command or a script may hold a reply as a string, whose ends show what belongs to the reply.
import { anyOf } from '../../common/patterns.js';
import { outOfLiterals } from '../escapes.js';
import type { Call, Document } from '../events.js';

/** Each kind of quote is tried on its own, since one string may stand inside another. */
const STRINGS = [
  /(?<prefix>f?)(?<quote>"""|''')(?<text>[^]*?)\k<quote>/g,
  /(?<!\\)(?<quote>')(?<text>(?:[^'\\]|\\[^]|''|'\\'')*)'/g,
  /(?<!\\)(?<quote>")(?<text>(?:[^"\\]|\\[^])*)"/g,
  /(?<!\\)(?<quote>`)(?<text>(?:[^`\\]|\\[^])*)`/g,
];
/** A text with code in it may be the command around a reply, so it is not taken for one. */
const CODE = anyOf(
  [
    /\b(?:print|write\w*|open)\(|-Content\b|Out-File|<<|\|\s*ccpelint/,
    /(?:^|[;&|"'])[ \t]*(?:echo|printf|cat|tee)\s/,
    /["')}] *>/,
    /^[ \t]*\$?\w+ *= *[@"'`([]/,
    /["'],\s*["']/,
  ],
  'im',
);
/** Past this length, a pattern's backtracking could overflow the stack. */
const MAX_SCRIPT_LENGTH = 500_000;

function stringsIn(script: string): Document[] {
  if (script.length > MAX_SCRIPT_LENGTH) return [];
  return STRINGS.flatMap((pattern) => [...script.matchAll(pattern)]).map(({ groups = {} }) => ({
    text: outOfLiterals(groups.text ?? ''),
    isTemplate: groups.prefix === 'f' || groups.quote === '"' || groups.quote === '`',
  }));
}

/** Returns the texts in a call that may be a whole reply, though the call does not mark them so. */
export const literalsIn = ({ values }: Call): Document[] =>
  values.flatMap((text) => [{ text }, ...stringsIn(text)]).filter(({ text }) => !CODE.test(text));
