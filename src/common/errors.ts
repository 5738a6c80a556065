/** ccpelint cannot do what it was asked. The message is for the user, and the exit code is 2. */
export class UsageError extends Error {
  override name = 'UsageError';
}

export const isUsageError = (error: unknown): error is UsageError => error instanceof UsageError;

/** A file cannot be read as what it should be. The message completes "It …". */
export class UnreadableError extends Error {
  override name = 'UnreadableError';
  constructor(
    message: string,
    readonly line = 1,
    readonly column = 1,
  ) {
    super(message);
  }
}

/** A file is not valid JSON or YAML, as opposed to being past a limit. */
export class BrokenSyntaxError extends UnreadableError {}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** Returns a value that can be missing only through a bug, and throws if it is missing. */
export function guaranteed<Value>(value: Value | null | undefined, what: string): Value {
  if (value === undefined || value === null) throw new Error(`Could not find ${what}.`);
  return value;
}

/** Returns what `get` does, or undefined if a config or another input cannot be used. */
export function unlessUnusable<Value>(get: () => Value): Value | undefined {
  try {
    return get();
  } catch (error) {
    if (isUsageError(error)) return undefined;
    throw error;
  }
}
