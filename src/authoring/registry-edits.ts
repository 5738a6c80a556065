// The registry is edited as text, so that every other byte of the file stays as it is.
import { UnreadableError } from '../common/errors.js';
import { lineEndOf, linesWithEnds, withFinalLineEnd } from '../common/text.js';
import { parseRegistry } from '../evidence/project/registry.js';

const PARTICIPANTS_KEY = /^["']?participants["']?\s*[:：]/;
const EMPTY_VALUE = /(?<=:)[ \t]*(?:\{\s*\}|\[\s*\]|null|~)/;
const TOP_LEVEL_KEY = /^[^\s#]/;
const INDENT_OF_KEY = /^\s+(?=[^\s#])/;
const INDENTED_LINE = /^\s+\S/;
/** This matches the start of each line of new YAML, and captures one level of indentation. */
const LINE_START = /^( {2})?(?=.)/gm;

/** Adds YAML at the end of the `participants` block, indented as that block is. */
export function withEntries(registry: string, entries: string): string {
  const lineEnd = lineEndOf(registry);
  const lines = linesWithEnds(withFinalLineEnd(registry));
  const found = lines.findIndex((line) => PARTICIPANTS_KEY.test(line));
  const start = found < 0 ? lines.length : found;
  lines[start] = lines[start]?.replace(EMPTY_VALUE, '') ?? `participants:${lineEnd}`;

  const next = lines.findIndex((line, index) => index > start && TOP_LEVEL_KEY.test(line));
  const block = lines.slice(start + 1, next < 0 ? undefined : next);
  const indent = block.map((line) => INDENT_OF_KEY.exec(line)?.[0]).find(Boolean) ?? '  ';
  const text = entries
    .replace(LINE_START, (_, nested?: string) => indent.repeat(nested ? 2 : 1))
    .replaceAll('\n', lineEnd);
  const filledLines = block.findLastIndex((line) => INDENTED_LINE.test(line)) + 1;
  lines.splice(start + 1 + filledLines, 0, text);
  return lines.join('');
}

export function holdsParticipants(file: string, text: string, ids: string[]): boolean {
  try {
    const { participants } = parseRegistry(file, text);
    return ids.every((id) => participants.has(id));
  } catch (error) {
    if (error instanceof UnreadableError) return false;
    throw error;
  }
}
