// `new` writes each text input's digest beside its name in the packet.
import { basename } from '../common/paths.js';
import { splitLines } from '../common/text.js';
import type { Run } from '../model/run.js';
import { digestOfText } from './hash.js';
import { readTextIfAny } from './read-text.js';
import type { FileSource } from './source.js';

const DIGEST = /\b[0-9a-f]{64}\b/i;

/** Tells whether an input is as it was when the run was prepared, if the packet has its digest. */
export function matchesDigest(
  source: FileSource,
  { packet }: Run,
  input: string,
): boolean | undefined {
  const lines = splitLines((packet && readTextIfAny(source, packet.file)) ?? '');
  const digests = lines
    .filter((line) => line.includes(basename(input)))
    .flatMap((line) => DIGEST.exec(line) ?? []);
  const text = digests.length > 0 ? readTextIfAny(source, input) : undefined;
  return text === undefined
    ? undefined
    : digests.some((digest) => digest.toLowerCase() === digestOfText(text));
}
