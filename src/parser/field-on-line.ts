import type { Field } from '../model/fields.js';
import { descendants } from './entry.js';
import { plain } from './inline.js';
import { linesOf } from './lines.js';
import { outlineOf } from './outline.js';
import { idIn } from './words.js';

/** The key and value on one line, taken by itself. `valueStart` counts from 0. */
export function fieldOnLine(line: string): { key?: string; field?: Field; value: string; valueStart: number } {
  const text = line.trimStart();
  const entry = [...descendants(outlineOf(linesOf(text)))].find(({ name }) => name);
  return {
    key: entry?.name!.key,
    field: entry?.name!.field,
    value: idIn(plain(entry?.value ?? '')),
    valueStart: line.length - text.length + (entry?.column ?? 1) - 1,
  };
}
