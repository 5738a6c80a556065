import { placeAt } from '../../common/places.js';
import { splitLines } from '../../common/text.js';
import type { Place } from '../../model/place.js';
import type { Silenced } from '../../model/record.js';
import { type Comment, linesOf } from '../../parser/markdown/lines.js';

/** Each `Interface.md` that a policy or an agent's instructions name, with as much of its path as is plain. */
export function entrypointsIn(file: string, text: string): { written: string; place: Place }[] {
  return splitLines(text).flatMap((line, index) =>
    [...line.matchAll(/(?<![\w.-])Interface\.md\b/gi)].map(({ 0: name, index: end }) => {
      const folder = /[^\s`'"“([<：，]*$/.exec(line.slice(Math.max(0, end - 400), end))![0];
      return {
        written: folder + name,
        place: placeAt(file, index + 1, end - folder.length + 1, folder.length + name.length),
      };
    }),
  );
}

/** The rules that `<!-- ccpelint-disable rule -- reason -->` comments name. */
export function silencedIn(file: string, text: string): Silenced[] {
  if (!text.includes('<!--') || !text.includes('ccpelint-disable')) return [];
  const comments: Comment[] = [];
  linesOf(text, comments);
  return comments.flatMap((comment) => {
    const ruleIds = /^<!--\s*ccpelint-disable\s+(.*?)(?:\s--|-->|$)/.exec(comment.text)?.[1] ?? '';
    return ruleIds
      .split(/[\s,，]+/)
      .filter(Boolean)
      .map((ruleId) => ({ file, ruleId }));
  });
}
