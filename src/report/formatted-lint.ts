import type { Report } from '../model/report.js';
import type { Format } from '../reporters/index.js';

export interface FormattedLint {
  report: Report;
  /** Returns the report in any format. `quiet` leaves out warnings. */
  format: (format: Format, style?: { color?: boolean; quiet?: boolean }) => string;
  /** Writes the report to a file, and throws instead if that is one that ccpelint reads. */
  save: (file: string, format: Format, style?: { quiet?: boolean }) => void;
}
