import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { UnreadableError, messageOf } from '../common/errors.js';
import { placeAt } from '../common/places.js';
import type { Unreadable } from '../model/place.js';
import type { FileSource, PathKind } from './source.js';

const SYSTEM_REASONS: Record<string, string> = {
  ENOENT: 'vanished while it was being read',
  EACCES: 'cannot be read: permission is denied',
  EPERM: 'cannot be read: permission is denied',
  EBUSY: 'cannot be read: another program has locked it',
  EMFILE: 'cannot be read: too many files are open',
  ERR_ENCODING_INVALID_ENCODED_DATA:
    'is neither UTF-8 nor UTF-16 with a byte-order mark; if it is GBK or ANSI text rather than binary, save it again as UTF-8',
};
const KIND_REASONS: Record<Exclude<PathKind, 'file'>, string> = {
  folder: 'is a folder, not a file',
  other: 'is a pipe or device, not a regular file',
  missing: 'is a link to nothing',
  denied: SYSTEM_REASONS.EACCES!,
};

export const decode = (bytes: Uint8Array): string =>
  new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);

/** The text of a file. Nothing but a regular file is ever opened, so pass `kind` only from a listing. */
export function readText(
  source: FileSource,
  file: string,
  kind: PathKind = source.kind(file),
): string {
  if (kind !== 'file') throw new UnreadableError(KIND_REASONS[kind]);
  const content = source.read(file);
  const text = typeof content === 'string' ? content.replace(/^\uFEFF/, '') : decode(content);
  if (text.includes('\0'))
    throw new UnreadableError('holds NUL bytes; it is binary, or UTF-16 without a byte-order mark');
  return text;
}

export function readTextIfAny(source: FileSource, file: string): string | undefined {
  try {
    return readText(source, file);
  } catch {
    return undefined;
  }
}

/** Whatever went wrong with a file, as a place and a cause that completes "It …". */
export function unreadableAt(file: string, error: unknown): Unreadable {
  const { name, code, line, column } = error as Partial<UnreadableError & NodeJS.ErrnoException>;
  if (name === 'UnreadableError')
    return { place: placeAt(file, line, column), reason: messageOf(error) };
  return {
    place: placeAt(file),
    reason: SYSTEM_REASONS[code ?? ''] ?? `cannot be read (${code ?? messageOf(error)})`,
  };
}

/** Text in the encoding of `original`, with its byte-order mark, so that an edit changes no other byte. */
export function encodeLike(original: Uint8Array | string, text: string): Uint8Array {
  const encoding = getBOMEncoding(Buffer.from(original.slice(0, 3)));
  const bytes = Buffer.from(
    encoding ? `\uFEFF${text}` : text,
    encoding?.startsWith('utf-16') ? 'utf16le' : 'utf8',
  );
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}
