import type { ReportedFinding } from '../model/report.js';
import type { ReportContext, Reporter } from './reporter.js';
import { visible } from './safe-text.js';
import { hiddenNote, findingTotals, locationOf, verdictTotals } from './wording.js';

const asMessage = (text: string): string => visible(text).replaceAll('%', '%25');
const asProperty = (text: string): string =>
  asMessage(text).replaceAll(':', '%3A').replaceAll(',', '%2C');

function commandFor(finding: ReportedFinding, { inRepository }: ReportContext): string {
  const { severity, ruleId, message, help, related } = finding;
  const properties = [
    `file=${asProperty(inRepository(finding.file))}`,
    `line=${finding.line}`,
    `endLine=${finding.endLine}`,
    `col=${finding.column}`,
    `endColumn=${finding.endColumn}`,
    `title=${asProperty(`ccpelint ${ruleId}`)}`,
  ];
  const seeAlso = related.map(
    (place) => `See ${locationOf({ ...place, file: inRepository(place.file) })}: ${place.message}`,
  );
  const text = [message, ...seeAlso, help].map(asMessage).join('%0A');
  return `::${severity} ${properties.join(',')}::${text}`;
}

/** Writes workflow commands, which GitHub shows as annotations. */
export const github: Reporter = (report, context) => {
  const commands = report.findings.map((finding) => commandFor(finding, context));
  const note = visible([report.note, hiddenNote(report)].filter(Boolean).join(' '));
  const totals = `${verdictTotals(report)}. ${findingTotals(report)}. ${note}`;
  return `${[...commands, totals.trimEnd()].join('\n')}\n`;
};
