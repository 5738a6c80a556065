import { count } from '../common/text.js';
import type { Place } from '../model/place.js';
import type { Report, RunResult } from '../model/report.js';
import { VERDICTS } from '../model/vocabulary.js';

export const locationOf = ({ file, line, column }: Place): string => `${file}:${line}:${column}`;

export function verdictTotals(
  { summary }: Report,
  name: (verdict: (typeof VERDICTS)[number], text: string) => string = (_, text) => text,
): string {
  const present = VERDICTS.filter((verdict) => summary.verdicts[verdict] > 0);
  return `${count(summary.runs, 'run')}${present.length > 0 ? ': ' : ''}${present.map((verdict) => name(verdict, `${summary.verdicts[verdict]} ${verdict}`)).join(', ')}`;
}

export const findingTotals = ({ summary }: Report): string =>
  `${count(summary.errors, 'error')}, ${count(summary.warnings, 'warning')}`;

export function baselineNote({ baseline }: Report): string | undefined {
  if (!baseline || baseline.hidden + baseline.stale.length === 0) return undefined;
  const { hidden, stale } = baseline;
  const pruning =
    stale.length === 1
      ? '1 entry is stale; `ccpelint baseline --prune` drops it.'
      : `${stale.length} entries are stale; \`ccpelint baseline --prune\` drops them.`;
  return `The baseline hides ${count(hidden, 'finding')}.${stale.length > 0 ? ` ${pruning}` : ''}`;
}

/** A run's corroboration, with the reason where it is unverified. */
export function corroborationNote({
  corroboration,
  transcriptChecks,
}: RunResult): string | undefined {
  const doubt =
    corroboration === 'unverified'
      ? Object.values(transcriptChecks!).find(({ result }) => result === 'unverified')
      : undefined;
  return doubt ? `unverified: ${doubt.reason}` : corroboration;
}
