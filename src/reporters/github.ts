import type { Reporter } from './reporter.js';
import { visible } from './safe-text.js';
import { baselineNote, findingTotals, locationOf, verdictTotals } from './wording.js';

const percentEncoded = (character: string): string =>
  `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`;
const asMessage = (text: string): string => visible(text).replaceAll('%', '%25');
const asProperty = (text: string): string => asMessage(text).replace(/[:,]/g, percentEncoded);

/** Workflow commands, which GitHub shows as annotations. */
export const github: Reporter = (report, { inRepository }) => {
  const commands = report.findings.map(
    ({ severity, ruleId, message, help, related, file, line, column, endLine, endColumn }) => {
      const properties = `file=${asProperty(inRepository(file))},line=${line},endLine=${endLine},col=${column},endColumn=${endColumn},title=${asProperty(`ccpelint ${ruleId}`)}`;
      const seeAlso = related.map(
        (place) =>
          `See ${locationOf({ ...place, file: inRepository(place.file) })}: ${place.message}`,
      );
      return `::${severity} ${properties}::${[message, ...seeAlso, help].map(asMessage).join('%0A')}`;
    },
  );
  return `${[...commands, `${verdictTotals(report)}. ${findingTotals(report)}. ${baselineNote(report) ?? ''}`.trimEnd()].join('\n')}\n`;
};
