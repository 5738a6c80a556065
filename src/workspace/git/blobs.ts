import { UnreadableError, messageOf } from '../../common/errors.js';
import { relative } from '../../common/paths.js';
import { type StoredEntry, filteredAmong } from './commands.js';
import type { Git } from './process.js';

const LIKELY_READ = /\.(?:md|json|ya?ml|cant)$/i;
const LINE_FEED = 0x0a;

const unreadable = (reason: string): UnreadableError =>
  new UnreadableError(`cannot be read (${reason})`);

/** This reads blobs when they are first needed, and fetches the likely ones in a single call. */
export class Blobs {
  private wanted: StoredEntry[] = [];
  private readonly contents = new Map<string, Buffer>();
  private readonly isFiltered = new Map<string, boolean>();

  constructor(private readonly git: Git) {}

  /** Returns a function that gives a file's content as a checkout of this entry would. */
  readerOf(entry: StoredEntry): () => Buffer {
    if (LIKELY_READ.test(entry.path)) this.wanted.push(entry);
    let content: Buffer | undefined;
    return () => {
      try {
        return (content ??= this.read(entry));
      } catch (error) {
        throw unreadable(messageOf(error));
      }
    };
  }

  private read(entry: StoredEntry): Buffer {
    const { path, hash } = entry;
    if (!this.contents.has(hash) || !this.isFiltered.has(path)) this.fetchWith(entry);
    if (this.isFiltered.get(path)) {
      const name = relative(this.git.top, path);
      return this.git.output(['cat-file', '--filters', `--path=${name}`, hash]);
    }
    const content = this.contents.get(hash);
    if (!content) throw new Error('git does not have its content');
    return content;
  }

  private fetchWith(entry: StoredEntry): void {
    const entries = [...this.wanted, entry];
    this.wanted = [];
    const paths = entries.map(({ path }) => path);
    const filtered = filteredAmong(this.git, paths);
    for (const path of paths) this.isFiltered.set(path, filtered.has(path));

    const hashes = [...new Set(entries.map(({ hash }) => hash))];
    const output = this.git.output(['cat-file', '--batch'], `${hashes.join('\n')}\n`);
    let offset = 0;
    for (const hash of hashes) {
      // A header is `<hash> blob <size>`, or `<hash> missing` with no content after it.
      const headerEnd = output.indexOf(LINE_FEED, offset);
      const size = Number(output.toString('latin1', offset, headerEnd).split(' ')[2]);
      offset = headerEnd + 1;
      if (Number.isNaN(size)) continue;
      this.contents.set(hash, output.subarray(offset, offset + size));
      offset += size + 1;
    }
  }
}
