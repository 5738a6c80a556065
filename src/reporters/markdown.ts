import { fenceFor } from '../common/text.js';
import { VERDICTS } from '../model/vocabulary.js';
import { isAccepted } from '../queries/words.js';
import { errorsAndWarnings } from './findings.js';
import type { Reporter } from './reporter.js';
import { visible } from './safe-text.js';
import { hiddenNote, findingTotals, locationOf } from './wording.js';

/** GitHub limits a job summary to 1 MiB, and these limits keep the tables short. */
const MAX_ROWS = 200;
const MAX_CELL_LENGTH = 1000;

/**
 * Puts a text in a code span, where nothing becomes a link, a mention, an image or HTML. A bar is
 * replaced, since it would still end the cell.
 */
function literal(text: string): string {
  const safe = visible(text.slice(0, MAX_CELL_LENGTH)).replaceAll('|', '¦');
  const fence = fenceFor(safe, 1);
  return `${fence} ${safe} ${fence}`;
}

function table(header: string[], rows: string[][]): string {
  const lines = [header, header.map(() => '---'), ...rows.slice(0, MAX_ROWS)].map(
    (cells) => `| ${cells.join(' | ')} |`,
  );
  if (rows.length > MAX_ROWS) lines.push('', `${rows.length - MAX_ROWS} more are not shown.`);
  return lines.join('\n');
}

function section(title: string, header: string[], rows: string[][]): string | undefined {
  return rows.length > 0 ? `### ${title}\n\n${table(header, rows)}` : undefined;
}

/** Writes a summary for a CI job or a pull request. */
export const markdown: Reporter = (report) => {
  const { summary, runs, findings } = report;
  const runRows = runs
    .filter(({ verdict }) => !isAccepted(verdict))
    .map(({ path, verdict, reasons }) => [literal(path), verdict, reasons.join(', ')]);
  const errorsFirst = errorsAndWarnings(findings).flat();
  const findingRows = errorsFirst.map((finding) => [
    finding.severity,
    finding.ruleId,
    literal(locationOf(finding)),
    literal(finding.message),
  ]);
  const parts = [
    `## ccpelint: ${findingTotals(report)}`,
    table([...VERDICTS], [VERDICTS.map((verdict) => String(summary.verdicts[verdict]))]),
    report.note && literal(report.note),
    hiddenNote(report),
    section('Runs not to rely on', ['Run', 'Verdict', 'Why'], runRows),
    section('Findings', ['Severity', 'Rule', 'Where', 'What'], findingRows),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
};
