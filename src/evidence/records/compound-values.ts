import { BRACKETED_REMARKS } from '../../common/patterns.js';
import type { Entry } from '../../parser/entry.js';

const SPACED_SEPARATOR = /\s+[/／]\s+|\s*[|｜·]\s*/g;
const SLASH = /\s*[/／]\s*/g;
const COMMA = /\s*[,，、;；]\s*/g;
const FILE_NAME = /\.[a-z]{2,4}\b/;
/**
 * A second sentence, or a clause of several words after a comma, is a remark and no second value.
 */
const PROSE = /\.\s|。.|[,;]\s*(?:[^\s,;]+ ){3}/;

/**
 * Returns one entry for each field of a compound label, as in `mode / carrier: a / b`. If the value
 * cannot be split, every field gets the whole entry.
 */
export function partsOfValue(entry: Entry, count: number): Entry[] {
  const masked = entry.value.replace(BRACKETED_REMARKS, (remark) => '_'.repeat(remark.length));
  const separators = [SPACED_SEPARATOR];
  if (!FILE_NAME.test(masked)) separators.push(SLASH);
  if (!PROSE.test(masked)) separators.push(COMMA);

  for (const separator of separators) {
    const cuts = [...masked.matchAll(separator)];
    if (cuts.length !== count - 1) continue;
    const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
    return starts.map((start, at) => {
      const value = entry.value.slice(start, cuts[at]?.index);
      return { ...entry, value, text: value, column: entry.column + start };
    });
  }
  return Array.from({ length: count }, () => entry);
}
