// No shape of a transcript's line is trusted, since the clients change them without notice.

export type Json = Record<string, unknown>;

/** These hold ciphertext, signatures and encoded media. */
const NOT_TEXT = ['encrypted_content', 'signature', 'base64', 'image_url'];
/** A line that only keeps the books may repeat a tool call under these, before the call's own. */
const ECHO_OF_CALL = ['input', 'arguments', 'tool_input'];
const MAX_DEPTH = 32;

export const asObject = (value: unknown): Json =>
  typeof value === 'object' && value !== null ? (value as Json) : {};
export const asText = (value: unknown): string => (typeof value === 'string' ? value : '');
export const asList = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

export function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Calls `onText` for each string in a value, with the key that it stands under. */
export function eachText(
  value: unknown,
  onText: (text: string, key: string) => void,
  skipped: readonly string[] = [],
): void {
  const visit = (item: unknown, key: string, depth: number): void => {
    if (typeof item === 'string') return onText(item, key);
    if (depth > MAX_DEPTH || asObject(item).type === 'base64') return;
    for (const [name, inner] of Object.entries(asObject(item)))
      if (!NOT_TEXT.includes(name) && !skipped.includes(name)) visit(inner, name, depth + 1);
  };
  visit(value, '', 0);
}

export function allTextIn(value: unknown, skipped: readonly string[] = []): string {
  const texts: string[] = [];
  eachText(value, (text) => texts.push(text), ['type', ...skipped]);
  return texts.join('\n');
}

export const textOfUnknownLine = (line: unknown): string => allTextIn(line, ECHO_OF_CALL);

export function timeOf({ timestamp }: Json): number | undefined {
  const time = Date.parse(asText(timestamp));
  return Number.isNaN(time) ? undefined : time;
}
