import { addTo } from '../common/collections.js';
import { count } from '../common/text.js';
import type { Report, ReportedFinding, RunResult } from '../model/report.js';
import { isAccepted } from '../queries/words.js';
import { excerptOf, widthOf } from './excerpt.js';
import { findingsByRun } from './findings.js';
import {
  type Palette,
  paletteOf,
  inSeverityColor,
  inVerdictColor,
  verdictLabel,
} from './palette.js';
import type { ReportContext, Reporter } from './reporter.js';
import { visible, visibleAtLineStart } from './safe-text.js';
import {
  baselineNote,
  corroborationNote,
  findingTotals,
  locationOf,
  verdictTotals,
} from './wording.js';

/** Past these, a report leaves out the sound runs, gives each next step once and ends with a count by rule. */
const MAX_SOUND_RUNS = 40;
const LONG_REPORT = 20;
const MAX_STALE_SHOWN = 10;

function findingLines(
  finding: ReportedFinding,
  { sourceLine }: ReportContext,
  palette: Palette,
  withHelp: boolean,
): string[] {
  const { severity, ruleId, message, help, file, line, related } = finding;
  const lines = [
    `  ${inSeverityColor(palette, severity, palette.bold(severity))} ${palette.dim(ruleId)}: ${visible(message)}`,
    `    ${palette.cyan(visibleAtLineStart(locationOf(finding)))}`,
  ];
  const source = sourceLine(file, line);
  if (source?.trim()) {
    const [before, marked, after] = excerptOf(source, finding);
    const underline =
      ' '.repeat(widthOf(before)) +
      inSeverityColor(palette, severity, '^'.repeat(Math.max(1, widthOf(marked))));
    lines.push(
      `    ${palette.dim(`${line} |`)} ${before}${marked}${after}`,
      `    ${palette.dim(`${' '.repeat(String(line).length)} |`)} ${underline}`,
    );
  }
  for (const place of related)
    lines.push(`    see ${palette.cyan(visible(locationOf(place)))}: ${visible(place.message)}`);
  if (withHelp) lines.push(`    next: ${visible(help)}`);
  return lines;
}

function runHeading(run: RunResult, findings: ReportedFinding[], palette: Palette): string {
  // A cause may be the project's, or be turned off or baselined; the verdict still stands on it.
  const unshown = run.reasons.filter(
    (ruleId) => !findings.some((finding) => finding.ruleId === ruleId),
  );
  const notes = [unshown.join(', '), corroborationNote(run)].filter(Boolean).join('; ');
  return `${verdictLabel(palette, run.verdict)} ${visible(run.path)}${notes && palette.dim(`  (${notes})`)}`;
}

function totals(
  report: Report,
  { quiet, ignoredRuns }: ReportContext,
  palette: Palette,
  unlisted: number,
): string[] {
  const { findings, runs, baseline } = report;
  const lines: string[] = [];
  if (findings.length > LONG_REPORT) {
    const byRule = new Map<string, ReportedFinding[]>();
    for (const finding of findings) addTo(byRule, finding.ruleId, finding);
    lines.push(
      ...[...byRule]
        .sort(([, one], [, other]) => other.length - one.length)
        .map(([ruleId, all]) => `${String(all.length).padStart(6)}  ${ruleId}`),
      '',
    );
  }
  lines.push(
    palette.bold(
      `${verdictTotals(report, (verdict, text) => inVerdictColor(palette, verdict, text))}. ${findingTotals(report)}.`,
    ),
  );

  const checked = runs.filter(({ corroboration }) => corroboration);
  const tally = ['corroborated', 'contradicted', 'unverified'].map(
    (status) =>
      `${checked.filter(({ corroboration }) => corroboration === status).length} ${status}`,
  );
  const unchecked = new Set(runs.flatMap((run) => (isAccepted(run.verdict) ? run.unchecked : [])));
  unchecked.delete('transcript-contradicts');
  const notes = [
    checked.length > 0 && `Transcripts: ${tally.join(', ')}.`,
    unchecked.size > 0 && `Unchecked here for some accepted runs: ${[...unchecked].join(', ')}.`,
    unlisted > 0 &&
      !quiet &&
      `${count(unlisted, 'accepted run')} without findings not listed; \`ccpelint status\` lists every run.`,
    ignoredRuns > 0 && `The config leaves ${count(ignoredRuns, 'run')} out of this report.`,
    baselineNote(report),
    ...(baseline?.stale
      .slice(0, MAX_STALE_SHOWN)
      .map(({ ruleId, file }) => `  stale: ${visible(`${ruleId} in ${file}`)}`) ?? []),
  ];
  return [...lines, ...notes.flatMap((note) => (note ? palette.dim(note) : []))];
}

/** The report for a person: by run, each finding with its source line and the next step, then totals. */
export const text: Reporter = (report, context) => {
  const palette = paletteOf(context.color);
  const byRun = findingsByRun(report.findings);

  const shownHelps = new Set<string>();
  const groups: string[] = [];
  const addGroup = (heading: string, findings: ReportedFinding[]): void => {
    const lines = findings.flatMap((finding) => {
      const withHelp = report.findings.length <= LONG_REPORT || !shownHelps.has(finding.help);
      shownHelps.add(finding.help);
      return findingLines(finding, context, palette, withHelp);
    });
    groups.push(`${heading}\n${lines.join('\n')}`);
  };

  const withoutFindings = report.runs.filter(({ path }) => !byRun.has(path));
  const sound = withoutFindings.filter(({ verdict }) => isAccepted(verdict));
  const listed = context.quiet
    ? []
    : sound.length > MAX_SOUND_RUNS
      ? withoutFindings.filter(({ verdict }) => !isAccepted(verdict))
      : withoutFindings;
  if (listed.length > 0) groups.push(listed.map((run) => runHeading(run, [], palette)).join('\n'));
  if (byRun.has(null)) addGroup(palette.bold('project'), byRun.get(null)!);
  for (const run of report.runs) {
    const findings = byRun.get(run.path);
    if (findings) addGroup(runHeading(run, findings, palette), findings);
  }
  return `${[...groups, totals(report, context, palette, withoutFindings.length - listed.length).join('\n')].join('\n\n')}\n`;
};
