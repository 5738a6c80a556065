// These functions tell which of two runs came first.
import { compareText } from '../common/text.js';
import type { RunSummary } from '../model/run-summary.js';
import { timeOfId } from './carrier-ids.js';

/** Days without a year are written as MMDD. Two that are further apart may span a new year. */
const HALF_A_YEAR = 600;
const DAY = /^(\d{4})(\d\d)(\d\d)/;

const digitsOf = (time: string | undefined): string | undefined => time?.replace(/\D/g, '');

/** Returns the time that a carrier's id encodes. */
function launchTimeOf({ carriers }: RunSummary): string | undefined {
  const time = carriers.map(({ value }) => timeOfId(value)).find(Boolean);
  return time === undefined ? undefined : new Date(time).toISOString();
}

/** Returns when a run was made by each of its clocks, as digits. The most trusted comes first. */
export const timesOf = (run: RunSummary): (string | undefined)[] => [
  digitsOf(run.receipt?.firstAt),
  run.recordedTime,
  digitsOf(launchTimeOf(run)),
  run.timeInName,
];

/** Compares two runs by the first clock that both have and on which they differ. */
export function isEarlier(run: RunSummary, other: RunSummary): boolean {
  const others = timesOf(other);
  for (const [clock, time = ''] of timesOf(run).entries()) {
    const otherTime = others[clock] ?? '';
    const precision = Math.min(time.length, otherTime.length);
    const order = compareText(time.slice(0, precision), otherTime.slice(0, precision));
    if (order !== 0) return order < 0;
  }
  if (run.dayInName === undefined || other.dayInName === undefined) return false;
  const gap = other.dayInName - run.dayInName;
  return gap > 0 && gap <= HALF_A_YEAR;
}

/** Returns the day of a moment on this machine's clock, as `YYYY-MM-DD`. */
export function localDateOf(moment: string): string {
  const date = new Date(moment);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** Returns the day on which a run last answered, or else on which it was made. */
export function dateOf(run: RunSummary): string | undefined {
  const { receipt, recordedTime, timeInName } = run;
  if (receipt?.firstAt) return localDateOf(receipt.lastAt);
  const written = DAY.exec(recordedTime ?? timeInName ?? '');
  if (written) return written.slice(1).join('-');
  const moment = launchTimeOf(run) ?? receipt?.lastAt;
  return moment && localDateOf(moment);
}
