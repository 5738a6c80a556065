import { type Place, placeAt } from '../model/place.js';
import { type RunRecord, given } from '../model/record.js';
import { Collector } from './collector.js';
import { refuseMergeConflict } from './conflicts.js';
import { jsonEntries } from './json.js';
import { hasAllLabels, isLabelLine } from './labels.js';
import { type Line, linesOf } from './lines.js';
import { outlineOf } from './outline.js';

export const placeOfLine = (file: string, line: Line | undefined): Place =>
  line ? placeAt(file, line.number, line.prefix + 1, line.text.trimEnd().length - line.prefix) : placeAt(file);

/** The simulation label among a file's first lines: its title and what follows that. */
export function openingLabel(file: string, lines: Line[]): Place | undefined {
  for (const line of lines) {
    if (isLabelLine(line.text)) return placeOfLine(file, line);
    const isAlert = /^\[!\w+\]\s*$/.test(line.text.slice(line.prefix));
    if (!isAlert && (line.role === 'text' || line.role === 'code' || line.role === 'indented')) return undefined;
  }
  return undefined;
}

/** Reads a packet, a skill record or Markdown notes, in which fields count nearly everywhere. */
export function parseRecord(kind: 'packet' | 'skill' | 'notes', file: string, text: string): RunRecord {
  const lines = linesOf(text);
  const collector = new Collector(kind, placeOfLine(file, lines[0]));
  collector.collect(outlineOf(lines).children);
  refuseMergeConflict(text, lines, collector.ranges);

  const { record } = collector;
  record.labels = { complete: hasAllLabels(text, lines), opening: openingLabel(file, lines) };
  if (kind === 'skill') {
    const value = 'local_skill_execution';
    for (const field of ['invocation_mode', 'carrier_type'] as const) {
      if (!given(record, field)) collector.add({ field, state: 'set', value, text: value, place: record.start });
    }
  }
  return record;
}

export function parseJsonNotes(file: string, text: string): RunRecord {
  const collector = new Collector('notes', placeAt(file));
  collector.collect(jsonEntries(text).children);
  return collector.record;
}
