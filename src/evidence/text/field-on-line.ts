import { squash } from '../../common/text.js';
import type { Field } from '../../model/fields.js';
import { descendants } from '../../parser/entry.js';
import { plain } from '../../parser/inline.js';
import { linesOf } from '../../parser/markdown/lines.js';
import { outlineOf } from '../../parser/markdown/outline.js';
import { withoutRemark } from '../values/words.js';
import { Glossary } from './glossary.js';
import { fieldOf } from './labels.js';

/** Reads the label and value of a line, ignoring its context. `valueStart` counts from 0. */
export function fieldOnLine(line: string): {
  key?: string;
  field?: Field;
  value: string;
  valueStart: number;
} {
  const glossary = new Glossary();
  const text = line.trimStart();
  const entries = outlineOf(linesOf(text), glossary.knows).flatMap((entry) => [
    entry,
    ...descendants(entry),
  ]);
  const entry = entries.find(({ label }) => label !== undefined);
  const label = entry?.label;
  return {
    key: label && squash(label),
    field: label === undefined ? undefined : fieldOf(glossary.labelOf(label)),
    value: withoutRemark(plain(entry?.value ?? '')),
    valueStart: line.length - text.length + (entry?.column ?? 1) - 1,
  };
}
