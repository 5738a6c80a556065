/** ccpelint cannot do what it was asked. The message is for the user, and the exit code is 2. */
export class UsageError extends Error {
  override name = 'UsageError';
}

/** By name, because each on-demand bundle has its own copy of the class. */
export const isUsageError = (error: unknown): error is UsageError =>
  error instanceof Error && error.name === 'UsageError';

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

/** It is not valid JSON or YAML, as opposed to being past a limit. */
export class BrokenSyntaxError extends UnreadableError {}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

/** The value, or nothing if a config or another input that it needs cannot be used. */
export function unlessUnusable<Value>(get: () => Value): Value | undefined {
  try {
    return get();
  } catch (error) {
    if (isUsageError(error)) return undefined;
    throw error;
  }
}
