import { splitLines } from '../../common/text.js';
import { endOf } from '../../parser/entry.js';
import type { ReadRecord } from '../text/passages.js';

const FENCED = /^(`{3,}|~{3,}).*\n([^]*?)(?:\n\1)?$/;

/** Returns a packet's task as it was written, without a fence around it. */
export function taskIn({ passages }: ReadRecord, text: string): string | undefined {
  const entry = passages.find(({ label }) => label?.fields[0] === 'current_task')?.entry;
  if (!entry) return undefined;
  const below = splitLines(text).slice(entry.line, endOf(entry));
  const task = [entry.value, ...below].join('\n').trim();
  return (FENCED.exec(task)?.[2] ?? task) || undefined;
}
