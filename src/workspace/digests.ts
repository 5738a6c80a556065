// A digest tells one version of a file or folder from another. Receipts store these digests, so the
// way in which they are made is part of that format.
import { type Hash, createHash } from 'node:crypto';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { child } from '../common/paths.js';
import { compareText, withLineFeeds } from '../common/text.js';
import { sha256 } from './hash.js';
import { marksRun } from './project-folders.js';
import { chunksOf, unlessUnreadable } from './read-text.js';
import type { FileSource } from './source.js';

const CARRIAGE_RETURN = 0x0d;
const LINE_FEED = 0x0a;
const UTF8_MARK_LENGTH = 3;
/** git too takes a file for binary if it has a NUL among its first bytes. */
const SNIFFED_BYTES = 8000;
/** Tools and systems leave these in a folder, and they differ from machine to machine. */
const LITTER = /^\.|^~\$|^(?:thumbs\.db|desktop\.ini|node_modules|__pycache__)$/i;

type Conversion = (chunk: Buffer) => Buffer;

/** A CR and its LF may lie in two chunks, so the conversion remembers how the last one ended. */
function toLineFeeds(): Conversion {
  let followsReturn = false;
  return (chunk) => {
    const rest = followsReturn && chunk[0] === LINE_FEED ? chunk.subarray(1) : chunk;
    if (chunk.length > 0) followsReturn = chunk.at(-1) === CARRIAGE_RETURN;
    if (!rest.includes(CARRIAGE_RETURN)) return rest;
    return Buffer.from(withLineFeeds(rest.toString('latin1')), 'latin1');
  };
}

/** Text is digested with LF line ends and no byte-order mark, and UTF-16 as UTF-8. */
function conversionFor(first: Buffer): Conversion {
  const encoding = getBOMEncoding(first);
  if (!encoding && first.subarray(0, SNIFFED_BYTES).includes(0)) return (chunk) => chunk;
  const convert = toLineFeeds();
  if (!encoding) return convert;
  if (encoding === 'utf-8')
    return (chunk) => convert(chunk === first ? chunk.subarray(UTF8_MARK_LENGTH) : chunk);
  const decoder = new TextDecoder(encoding);
  return (chunk) => convert(Buffer.from(decoder.decode(chunk, { stream: true })));
}

/** Another tool may have digested the bytes as they are, so that digest follows if it differs. */
function digestsOfFile(source: FileSource, file: string): string[] {
  const converted = createHash('sha256');
  let exact: Hash | undefined;
  let convert: Conversion | undefined;
  for (const chunk of chunksOf(source, file)) {
    convert ??= conversionFor(chunk);
    const bytes = convert(chunk);
    if (bytes !== chunk) exact ??= converted.copy();
    exact?.update(chunk);
    converted.update(bytes);
  }
  return [converted, ...(exact ? [exact] : [])].map((hash) => hash.digest('hex'));
}

/** This digests files and folders as they are now, each one once. */
export class Digests {
  private readonly known = new Map<string, string[] | undefined>();

  constructor(private readonly source: FileSource) {}

  /** Returns nothing for what is not there or cannot be read. */
  of(path: string): string | undefined {
    return this.allOf(path)?.[0];
  }

  /** Tells whether a path has a digest, or nothing if that cannot be told. */
  matches(path: string, digest: string): boolean | undefined {
    return this.allOf(path)?.includes(digest);
  }

  private allOf(path: string): string[] | undefined {
    if (this.known.has(path)) return this.known.get(path);
    const kind = this.source.kind(path);
    const digests = unlessUnreadable(() => {
      if (kind === 'folder') return [this.ofFolder(path)];
      return kind === 'file' ? digestsOfFile(this.source, path) : undefined;
    });
    this.known.set(path, digests);
    return digests;
  }

  private ofFolder(folder: string): string {
    const files = [...this.filesIn(folder, '', [])].sort(([one], [other]) =>
      compareText(one, other),
    );
    const lines = files.map(([name, file]) => `${this.of(file) ?? 'unreadable'}  ${name}\n`);
    return sha256(lines.join(''));
  }

  /** Runs are left out, or a folder that holds a run would change as soon as that run did. */
  private *filesIn(folder: string, prefix: string, above: string[]): Generator<[string, string]> {
    const { source } = this;
    const real = source.realPath(folder);
    const entries = source.list(folder);
    if (above.includes(real) || (above.length > 0 && entries.some(marksRun))) return;
    for (const entry of entries) {
      if (LITTER.test(entry.name)) continue;
      const path = child(folder, entry.name);
      const name = prefix + entry.name.normalize('NFC');
      const kind = entry.kind === 'link' ? source.kind(path) : entry.kind;
      if (kind === 'file') yield [name, path];
      else if (kind === 'folder') yield* this.filesIn(path, `${name}/`, [...above, real]);
    }
  }
}
