// Both clients give a message as a string or as a list of parts.
import type { Shown } from '../events.js';
import { allTextIn, asList, asObject, asText } from './json.js';

const TEXT_PART = /text$|^tool_reference$/i;

/** Returns only what the parts of a message say, without their labels. */
export function textOf(content: unknown): string {
  if (typeof content === 'string') return content;
  return asList(content)
    .map((part) => asText(asObject(part).text))
    .join('');
}

export function shownEvent(as: Shown['as'], content: unknown): Shown {
  const parts = Array.isArray(content) ? content : [content];
  const isText = (part: unknown): boolean =>
    typeof part === 'string' || TEXT_PART.test(asText(asObject(part).type));
  return { type: 'shown', as, text: allTextIn(content), hasHiddenPart: !parts.every(isText) };
}
