import { UsageError, messageOf } from '../common/errors.js';
import { errorCodeOf } from './error-code.js';

/** Node ends a message with the call and its path, as in `, open '/a/b'`. */
const CALL_AND_PATH = /, \w+ '.*/;

function reasonFor(error: unknown): string {
  const code = errorCodeOf(error);
  if (code === 'EEXIST' || code === 'ENOTEMPTY') return 'something is already there';
  return messageOf(error).replace(CALL_AND_PATH, '');
}

/** Takes one step in writing a path. Any failure becomes a `UsageError` that names the path. */
export function whileWriting<Result>(path: string, step: () => Result): Result {
  try {
    return step();
  } catch (error) {
    throw new UsageError(`Cannot write ${path}: ${reasonFor(error)}.`);
  }
}
