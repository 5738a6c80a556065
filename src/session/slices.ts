import { detached } from '../common/text.js';

/** V8 copies a substring up to this length, and slices a longer one. */
const MAX_UNSLICED = 12;

/** Replaces the strings in a value with copies, which keep no file's text in memory. */
export function withoutSlices<Value extends object>(value: Value): Value {
  const record = value as Record<string, unknown>;
  for (const key in record) {
    const item = record[key];
    if (typeof item === 'object' && item !== null && !ArrayBuffer.isView(item)) {
      if (!('endColumn' in item) || 'message' in item) withoutSlices(item);
    } else if (typeof item === 'string' && item.length > MAX_UNSLICED) record[key] = detached(item);
  }
  return value;
}
