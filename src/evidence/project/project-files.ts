import { placeAt } from '../../common/places.js';
import { splitLines } from '../../common/text.js';
import type { Place } from '../../model/place.js';
import type { Silenced } from '../../model/record.js';
import type { Comment } from '../../parser/markdown/comments.js';
import { linesOf } from '../../parser/markdown/lines.js';

const ENTRYPOINT_NAME = /(?<![\w.-])Interface\.md\b/gi;
const TRAILING_FOLDER = /[^\s`'"“([<：，]*$/;
const MAX_FOLDER_LENGTH = 400;
const DISABLE_COMMENT = /^<!--\s*ccpelint-disable\s+(.*?)(?:\s--|-->|$)/;
const RULE_SEPARATOR = /[\s,，]+/;

/**
 * Finds each `Interface.md` that a policy or an agent's instructions name. Its path reaches back to
 * the nearest space, quote or bracket.
 */
export function entrypointsIn(file: string, text: string): { written: string; place: Place }[] {
  return splitLines(text).flatMap((line, lineIndex) =>
    [...line.matchAll(ENTRYPOINT_NAME)].map(({ 0: name, index }) => {
      const before = line.slice(Math.max(0, index - MAX_FOLDER_LENGTH), index);
      const folder = TRAILING_FOLDER.exec(before)?.[0] ?? '';
      const written = folder + name;
      const column = index - folder.length + 1;
      return { written, place: placeAt(file, lineIndex + 1, column, written.length) };
    }),
  );
}

/** Returns the rules that `<!-- ccpelint-disable rule -- reason -->` comments name. */
export function silencedIn(file: string, text: string): Silenced[] {
  if (!text.includes('<!--') || !text.includes('ccpelint-disable')) return [];
  const comments: Comment[] = [];
  linesOf(text, comments);
  return comments.flatMap((comment) => {
    const ruleIds = DISABLE_COMMENT.exec(comment.text)?.[1] ?? '';
    return ruleIds
      .split(RULE_SEPARATOR)
      .filter(Boolean)
      .map((ruleId) => ({ file, ruleId }));
  });
}
