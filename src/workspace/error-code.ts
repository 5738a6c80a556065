/** Returns the code that Node gave an error, such as `ENOENT`, or undefined if it has none. */
export const errorCodeOf = (error: unknown): string | undefined =>
  (error as NodeJS.ErrnoException | undefined)?.code;
