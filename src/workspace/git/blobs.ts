import { UnreadableError, messageOf } from '../../common/errors.js';
import type { StoredEntry } from './commands.js';
import { filteredContents } from './filters.js';
import type { Git } from './process.js';

export const LIKELY_READ = /\.(?:md|json|ya?ml|cant|toml)$/i;
const LINE_FEED = 0x0a;

function storedContents(git: Git, hashes: string[]): Map<string, Buffer> {
  const output = git.output(['cat-file', '--batch'], `${hashes.join('\n')}\n`);
  const contents = new Map<string, Buffer>();
  let offset = 0;
  for (const hash of hashes) {
    // A header is `<hash> blob <size>`, or `<hash> missing` with no content after it.
    const headerEnd = output.indexOf(LINE_FEED, offset);
    const size = Number(output.toString('latin1', offset, headerEnd).split(' ')[2]);
    offset = headerEnd + 1;
    if (Number.isNaN(size)) continue;
    contents.set(hash, output.subarray(offset, offset + size));
    offset += size + 1;
  }
  return contents;
}

/** This reads blobs when they are first needed, and fetches the likely ones in a single call. */
export class Blobs {
  private readonly wanted = new Map<string, StoredEntry>();
  private readonly contents = new Map<string, Buffer | undefined>();

  /** `attributesFrom` is the commit that says which files are filtered, if the disk does not. */
  constructor(
    private readonly git: Git,
    private readonly attributesFrom?: string,
  ) {}

  /** Returns a function that gives a file's content as a checkout of this entry would. */
  readerOf(entry: StoredEntry): () => Buffer {
    const key = `${entry.hash} ${entry.path}`;
    if (LIKELY_READ.test(entry.path) && !this.contents.has(key)) this.wanted.set(key, entry);
    return () => {
      if (!this.contents.has(key)) this.fetch(this.wanted.set(key, entry));
      const content = this.contents.get(key);
      if (!content) throw new UnreadableError('cannot be read (git does not have its content)');
      return content;
    };
  }

  private fetch(wanted: Map<string, StoredEntry>): void {
    const entries = [...wanted.values()];
    try {
      const filtered = filteredContents(this.git, entries, this.attributesFrom);
      const stored = storedContents(this.git, [...new Set(entries.map(({ hash }) => hash))]);
      for (const [key, entry] of wanted)
        this.contents.set(key, filtered.has(entry) ? filtered.get(entry) : stored.get(entry.hash));
    } catch (error) {
      throw new UnreadableError(`cannot be read (${messageOf(error)})`);
    }
    wanted.clear();
  }
}
