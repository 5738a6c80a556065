const YEAR = /(20\d\d)[-_./年]?/.source;
const MONTH = /(0[1-9]|1[0-2]|[1-9](?=[-./月]))[-_./月]?/.source;
const DAY = /([0-2]\d|3[01]|[1-9](?!\d))日?/.source;
const CLOCK = /[-_T ]?([01]\d|2[0-3])[-:]?([0-5]\d)(?:[-:]?([0-5]\d))?/.source;
const TIME = new RegExp(String.raw`(?<!\d)${YEAR}${MONTH}${DAY}(?:${CLOCK})?(?!\d)`);
const ZONED_TIME = /\d{4}-\d\d-\d\dT\d\d:\d\d[\d:.]*(?:Z|[+-]\d\d:\d\d)/;
const MONTH_AND_DAY = /^(0[1-9]|1[0-2])-?([0-2]\d|3[01])(?!\d)/;

/**
 * Returns the first date or time in some text as digits that sort: as much of `YYYYMMDDhhmmss` as
 * the text gives.
 */
export function timeIn(text: string): string | undefined {
  const moment = Date.parse(ZONED_TIME.exec(text)?.[0] ?? '');
  const parts = TIME.exec(Number.isNaN(moment) ? text : new Date(moment).toISOString());
  return parts
    ?.slice(1)
    .map((part) => part?.padStart(2, '0') ?? '')
    .join('');
}

/** Returns the month and day that open a name such as `0713-refund`, as the number MMDD. */
export function dayIn(name: string): number | undefined {
  const parts = MONTH_AND_DAY.exec(name);
  return parts ? Number(parts.slice(1).join('')) : undefined;
}
