import type { Reporter } from './reporter.js';
import { visibleAtLineStart } from './safe-text.js';
import { locationOf } from './wording.js';

/** One line for each finding, as editors and `grep` expect. */
export const unix: Reporter = ({ findings }) =>
  findings
    .map(
      (finding) =>
        `${visibleAtLineStart(`${locationOf(finding)}: ${finding.severity}: ${finding.message} [${finding.ruleId}]`)}\n`,
    )
    .join('');
