import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { UnreadableError, messageOf } from '../common/errors.js';
import { placeAt } from '../common/places.js';
import type { Unreadable } from '../model/place.js';
import { errorCodeOf } from './error-code.js';
import type { FileSource, PathKind } from './source.js';

const BYTE_ORDER_MARK = /^\uFEFF/;
const LONGEST_BYTE_ORDER_MARK = 3;
/** Node's codes for a wrong call start with this, and the file system's codes do not. */
const NODE_CODE_PREFIX = 'ERR_';

const DENIED = 'cannot be read: permission is denied';
const SYSTEM_REASONS: Record<string, string> = {
  ENOENT: 'vanished while it was being read',
  EACCES: DENIED,
  EPERM: DENIED,
  EBUSY: 'cannot be read: another program has locked it',
  EMFILE: 'cannot be read: too many files are open',
  ERR_ENCODING_INVALID_ENCODED_DATA:
    'is neither UTF-8 nor UTF-16 with a byte-order mark; ' +
    'if it is GBK or ANSI text rather than binary, save it again as UTF-8',
};
const KIND_REASONS: Record<Exclude<PathKind, 'file'>, string> = {
  folder: 'is a folder, not a file',
  other: 'is a pipe or device, not a regular file',
  missing: 'is a link to nothing',
  denied: DENIED,
};

export const decode = (bytes: Uint8Array): string =>
  new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);

/** Returns a file's text. Only a regular file may be opened, so `kind` must come from a listing. */
export function readText(
  source: FileSource,
  file: string,
  kind: PathKind = source.kind(file),
): string {
  if (kind !== 'file') throw new UnreadableError(KIND_REASONS[kind]);
  const content = source.read(file);
  const text = typeof content === 'string' ? content.replace(BYTE_ORDER_MARK, '') : decode(content);
  if (text.includes('\0'))
    throw new UnreadableError('holds NUL bytes; it is binary, or UTF-16 without a byte-order mark');
  return text;
}

/** Returns undefined where a file or folder cannot be read. Any other error is a bug. */
export function unlessUnreadable<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (isReadError(error)) return undefined;
    throw error;
  }
}

export const readTextIfAny = (
  source: FileSource,
  file: string,
  kind?: PathKind,
): string | undefined => unlessUnreadable(() => readText(source, file, kind));

/** Tells an error of the file system or of a file's content from a bug. */
export function isReadError(error: unknown): boolean {
  if (error instanceof UnreadableError) return true;
  const code = errorCodeOf(error);
  if (typeof code !== 'string') return false;
  return code in SYSTEM_REASONS || !code.startsWith(NODE_CODE_PREFIX);
}

/** Turns whatever went wrong with a file into a place and a reason that completes "It …". */
export function unreadableAt(file: string, error: unknown): Unreadable {
  if (error instanceof UnreadableError)
    return { place: placeAt(file, error.line, error.column), reason: error.message };
  const code = errorCodeOf(error);
  return {
    place: placeAt(file),
    reason: SYSTEM_REASONS[code ?? ''] ?? `cannot be read (${code ?? messageOf(error)})`,
  };
}

/** Encodes a text as `original` is encoded, with its byte-order mark, so no other byte changes. */
export function encodeLike(original: Uint8Array | string, text: string): Uint8Array {
  const encoding = getBOMEncoding(Buffer.from(original.slice(0, LONGEST_BYTE_ORDER_MARK)));
  const bytes = Buffer.from(
    encoding ? `\uFEFF${text}` : text,
    encoding?.startsWith('utf-16') ? 'utf16le' : 'utf8',
  );
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

export function* chunksOf(source: FileSource, file: string): Generator<Buffer> {
  for (const chunk of source.chunks?.(file) ?? [source.read(file)]) {
    if (typeof chunk === 'string') yield Buffer.from(chunk);
    else yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
  }
}
