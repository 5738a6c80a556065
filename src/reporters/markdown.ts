import { fenceFor } from '../common/text.js';
import { VERDICTS } from '../model/vocabulary.js';
import { isAccepted } from '../queries/words.js';
import { errorsAndWarnings } from './findings.js';
import type { Reporter } from './reporter.js';
import { visible } from './safe-text.js';
import { baselineNote, findingTotals, locationOf } from './wording.js';

/** A job summary may not pass 1 MiB. */
const MAX_ROWS = 200;

/** Nothing in a code span becomes a link, a mention, an image or HTML. A bar would still end the cell. */
function literal(text: string): string {
  const safe = visible(text.slice(0, 1000)).replaceAll('|', '¦');
  const fence = fenceFor(safe, 1);
  return `${fence} ${safe} ${fence}`;
}

function table(header: string[], rows: string[][]): string {
  const lines = [header, header.map(() => '---'), ...rows.slice(0, MAX_ROWS)].map(
    (cells) => `| ${cells.join(' | ')} |`,
  );
  return (
    lines.join('\n') +
    (rows.length > MAX_ROWS ? `\n\n${rows.length - MAX_ROWS} more are not shown.` : '')
  );
}

/** A summary for a CI job or a pull request. */
export const markdown: Reporter = (report) => {
  const { summary, runs, findings } = report;
  const unaccepted = runs.filter(({ verdict }) => !isAccepted(verdict));
  const errorsFirst = errorsAndWarnings(findings).flat();
  const parts = [
    `## ccpelint: ${findingTotals(report)}`,
    table([...VERDICTS], [VERDICTS.map((verdict) => String(summary.verdicts[verdict]))]),
    baselineNote(report),
    unaccepted.length > 0 &&
      `### Runs not to rely on\n\n${table(
        ['Run', 'Verdict', 'Why'],
        unaccepted.map(({ path, verdict, reasons }) => [
          literal(path),
          verdict,
          reasons.join(', '),
        ]),
      )}`,
    findings.length > 0 &&
      `### Findings\n\n${table(
        ['Severity', 'Rule', 'Where', 'What'],
        errorsFirst.map((finding) => [
          finding.severity,
          finding.ruleId,
          literal(locationOf(finding)),
          literal(finding.message),
        ]),
      )}`,
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
};
