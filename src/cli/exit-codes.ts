/** A lint answers no if it finds errors. A failure means that ccpelint could not do the job. */
export const EXIT_CODES = { yes: 0, no: 1, failure: 2 };

export function exitWith(isYes: boolean): void {
  process.exitCode = isYes ? EXIT_CODES.yes : EXIT_CODES.no;
}
