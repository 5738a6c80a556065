import { count } from '../common/text.js';
import type { Report, ReportedFinding, RunResult } from '../model/report.js';
import { isAccepted } from '../queries/words.js';
import { excerptOf, widthOf } from './excerpt.js';
import { findingsByRun } from './findings.js';
import { type Palette, paletteOf, inSeverityColor, inVerdictColor } from './palette.js';
import type { ReportContext, Reporter } from './reporter.js';
import { visible, visibleAtLineStart } from './safe-text.js';
import {
  hiddenNote,
  corroborationNote,
  findingTotals,
  locationOf,
  runHeading,
  uncheckedRulesOf,
  verdictTotals,
} from './wording.js';

/** With more accepted runs without findings than this, a report does not list them. */
const MAX_SOUND_RUNS = 40;
/** With more findings than this, a report gives each next step once and counts findings by rule. */
const LONG_REPORT = 20;
const MAX_STALE_SHOWN = 10;
const COUNT_WIDTH = 6;

/** Returns a finding's source line, and under it a line that marks the place. */
function excerptLines(source: string, finding: ReportedFinding, palette: Palette): string[] {
  const [before, marked, after] = excerptOf(source, finding);
  const number = String(finding.line);
  const carets = '^'.repeat(Math.max(1, widthOf(marked)));
  const underline =
    ' '.repeat(widthOf(before)) + inSeverityColor(palette, finding.severity, carets);
  return [
    `    ${palette.dim(`${number} |`)} ${before}${marked}${after}`,
    `    ${palette.dim(`${' '.repeat(number.length)} |`)} ${underline}`,
  ];
}

function findingLines(
  finding: ReportedFinding,
  { sourceLine }: ReportContext,
  palette: Palette,
  withHelp: boolean,
): string[] {
  const { severity, ruleId, message, help, file, line, related } = finding;
  const label = inSeverityColor(palette, severity, palette.bold(severity));
  const lines = [
    `  ${label} ${palette.dim(ruleId)}: ${visible(message)}`,
    `    ${palette.cyan(visibleAtLineStart(locationOf(finding)))}`,
  ];
  const source = sourceLine(file, line);
  if (source?.trim()) lines.push(...excerptLines(source, finding, palette));
  for (const place of related)
    lines.push(`    see ${palette.cyan(visible(locationOf(place)))}: ${visible(place.message)}`);
  if (withHelp) lines.push(`    next: ${visible(help)}`);
  return lines;
}

/**
 * The heading names each rule behind the verdict that has no finding under it. Such a finding may
 * be the project's, or be turned off or in the baseline.
 */
function headingOf(run: RunResult, findings: ReportedFinding[], palette: Palette): string {
  const unshown = run.reasons.filter(
    (ruleId) => !findings.some((finding) => finding.ruleId === ruleId),
  );
  const notes = [
    run.supersededBy && 'superseded',
    unshown.join(', '),
    corroborationNote(run),
  ].filter(Boolean);
  return runHeading(run, notes.join('; '), palette);
}

function countsByRule(findings: ReportedFinding[]): string {
  const counts = new Map<string, number>();
  for (const { ruleId } of findings) counts.set(ruleId, (counts.get(ruleId) ?? 0) + 1);
  return [...counts]
    .sort(([, one], [, other]) => other - one)
    .map(([ruleId, amount]) => `${String(amount).padStart(COUNT_WIDTH)}  ${ruleId}`)
    .join('\n');
}

function transcriptsNote(runs: RunResult[]): string | undefined {
  if (!runs.some(({ corroboration }) => corroboration)) return undefined;
  const tally = ['corroborated', 'contradicted', 'unverified'].map(
    (status) => `${runs.filter(({ corroboration }) => corroboration === status).length} ${status}`,
  );
  return `Transcripts: ${tally.join(', ')}.`;
}

function uncheckedNote(runs: RunResult[]): string | undefined {
  const rules = new Set(
    runs.filter(({ verdict }) => isAccepted(verdict)).flatMap(uncheckedRulesOf),
  );
  if (rules.size === 0) return undefined;
  return `Unchecked here for some accepted runs: ${[...rules].join(', ')}.`;
}

function closingNotes(
  report: Report,
  { quiet, ignoredRuns }: ReportContext,
  unlistedRuns: number,
): string[] {
  const notes = [transcriptsNote(report.runs), uncheckedNote(report.runs)];
  if (unlistedRuns > 0 && !quiet)
    notes.push(
      `${count(unlistedRuns, 'accepted run')} without findings not listed; ` +
        '`ccpelint status` lists every run.',
    );
  if (ignoredRuns > 0)
    notes.push(`The config leaves ${count(ignoredRuns, 'run')} out of this report.`);
  notes.push(report.note && visible(report.note), hiddenNote(report));
  const stale = report.baseline?.stale ?? [];
  for (const { ruleId, file } of stale.slice(0, MAX_STALE_SHOWN))
    notes.push(`  stale: ${visible(`${ruleId} in ${file}`)}`);
  return notes.filter((note) => note !== undefined);
}

function totalsLine(report: Report, palette: Palette): string {
  const verdicts = verdictTotals(report, (verdict, text) => inVerdictColor(palette, verdict, text));
  return palette.bold(`${verdicts}. ${findingTotals(report)}.`);
}

/** Chooses which of the runs without findings get a line. */
function runsToList(runs: RunResult[], { quiet }: ReportContext): RunResult[] {
  if (quiet) return [];
  const unaccepted = runs.filter(({ verdict }) => !isAccepted(verdict));
  return runs.length - unaccepted.length > MAX_SOUND_RUNS ? unaccepted : runs;
}

/** Writes the report for a person. It shows the findings run by run, and then the totals. */
export const text: Reporter = (report, context) => {
  const palette = paletteOf(context.color);
  const byRun = findingsByRun(report.findings);
  const isLong = report.findings.length > LONG_REPORT;

  const shownHelps = new Set<string>();
  const paragraphs: string[] = [];
  const addFindings = (heading: string, findings: ReportedFinding[]): void => {
    const lines = findings.flatMap((finding) => {
      const withHelp = !isLong || !shownHelps.has(finding.help);
      shownHelps.add(finding.help);
      return findingLines(finding, context, palette, withHelp);
    });
    paragraphs.push(`${heading}\n${lines.join('\n')}`);
  };

  const withoutFindings = report.runs.filter(({ path }) => !byRun.has(path));
  const listed = runsToList(withoutFindings, context);
  if (listed.length > 0)
    paragraphs.push(listed.map((run) => headingOf(run, [], palette)).join('\n'));
  const aboutProject = byRun.get(null);
  if (aboutProject) addFindings(palette.bold('project'), aboutProject);
  for (const run of report.runs) {
    const findings = byRun.get(run.path);
    if (findings) addFindings(headingOf(run, findings, palette), findings);
  }
  if (isLong) paragraphs.push(countsByRule(report.findings));

  const notes = closingNotes(report, context, withoutFindings.length - listed.length);
  paragraphs.push([totalsLine(report, palette), ...notes.map(palette.dim)].join('\n'));
  return `${paragraphs.join('\n\n')}\n`;
};
