import { count } from '../common/text.js';
import type { Place } from '../model/place.js';
import type { Report, ReportedFinding, RunResult } from '../model/report.js';
import type { RuleId } from '../model/rule-ids.js';
import { VERDICTS, type Verdict } from '../model/vocabulary.js';
import { isAccepted } from '../queries/words.js';
import { type Palette, verdictLabel } from './palette.js';
import { visible } from './safe-text.js';

const TRANSCRIPT_RULE: RuleId = 'transcript-contradicts';

export const locationOf = ({ file, line, column }: Place): string => `${file}:${line}:${column}`;

export function findingLine(finding: ReportedFinding): string {
  const { severity, message, ruleId } = finding;
  return `${locationOf(finding)}: ${severity}: ${message} [${ruleId}]`;
}

export function runHeading(
  { verdict, path }: RunResult,
  note: string | undefined,
  palette: Palette,
): string {
  const heading = `${verdictLabel(palette, verdict)} ${visible(path)}`;
  return note ? heading + palette.dim(`  (${visible(note)})`) : heading;
}

/** Counts the runs by verdict, as in "3 runs: 2 formal, 1 rejected". */
export function verdictTotals(
  { summary }: Report,
  styled: (verdict: Verdict, text: string) => string = (_, text) => text,
): string {
  const parts = VERDICTS.filter((verdict) => summary.verdicts[verdict] > 0).map((verdict) =>
    styled(verdict, `${summary.verdicts[verdict]} ${verdict}`),
  );
  const total = count(summary.runs, 'run');
  return parts.length > 0 ? `${total}: ${parts.join(', ')}` : total;
}

export const findingTotals = ({ summary }: Report): string =>
  `${count(summary.errors, 'error')}, ${count(summary.warnings, 'warning')}`;

function baselineNote({ baseline }: Report): string | undefined {
  if (!baseline || baseline.hidden + baseline.stale.length === 0) return undefined;
  const { hidden, stale } = baseline;
  const hides = `The baseline hides ${count(hidden, 'finding')}.`;
  if (stale.length === 0) return hides;
  return stale.length === 1
    ? `${hides} 1 entry is stale; \`ccpelint baseline --prune\` drops it.`
    : `${hides} ${stale.length} entries are stale; \`ccpelint baseline --prune\` drops them.`;
}

const supersededNote = ({ superseded }: Report): string | undefined =>
  superseded &&
  `Not shown: ${count(superseded.hidden, 'finding')} in runs that have been superseded.`;

/** Says which findings a report counts and does not show. */
export const hiddenNote = (report: Report): string | undefined =>
  [supersededNote(report), baselineNote(report)].filter(Boolean).join(' ') || undefined;

/** Says whether transcripts bear a run out, and why not where an accepted run lacks that. */
export function corroborationNote({
  verdict,
  corroboration,
  transcriptChecks,
  approval,
}: RunResult): string | undefined {
  if (corroboration === 'contradicted') return corroboration;
  if (!isAccepted(verdict)) return undefined;
  if (approval?.carriesCorroboration) return 'corroborated when the approval was signed';
  const doubt = Object.values(transcriptChecks ?? {}).find(({ result }) => result === 'unverified');
  return doubt ? `rests on records alone: ${doubt.reason}` : corroboration;
}

/** The rule about transcripts is left out, because the run's corroboration already tells of it. */
export const uncheckedRulesOf = ({ unchecked }: RunResult): string[] =>
  unchecked.filter((ruleId) => ruleId !== TRANSCRIPT_RULE);
