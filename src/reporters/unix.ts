import type { Reporter } from './reporter.js';
import { visibleAtLineStart } from './safe-text.js';
import { findingLine } from './wording.js';

/** Writes one line for each finding, as editors and `grep` expect. */
export const unix: Reporter = ({ findings }) =>
  findings.map((finding) => `${visibleAtLineStart(findingLine(finding))}\n`).join('');
