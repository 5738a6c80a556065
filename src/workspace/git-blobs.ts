import { UnreadableError, messageOf } from '../common/errors.js';
import { git } from './git-commands.js';
import type { Replacement } from './overlay.js';

/** git gives this hash to a file that is not there. */
const ABSENT_HASH = /^0+$/;
const LIKELY_READ = /\.(?:md|json|ya?ml|cant)$/i;
const LINE_FEED = 0x0a;

const unreadable = (reason: string): UnreadableError =>
  new UnreadableError(`cannot be read (${reason})`);

/** This reads blobs when they are first needed, and fetches the likely ones in a single call. */
export class Blobs {
  private readonly wanted = new Set<string>();
  private readonly contents = new Map<string, Buffer>();

  constructor(private readonly top: string) {}

  /** Returns what stands in for a file in the version that has this hash. */
  replacementFor(path: string, hash: string): Replacement {
    if (ABSENT_HASH.test(hash)) return null;
    if (LIKELY_READ.test(path)) this.wanted.add(hash);
    return () => this.read(hash);
  }

  private read(hash: string): Buffer {
    if (!this.contents.has(hash)) {
      this.wanted.add(hash);
      this.fetchWanted();
    }
    const content = this.contents.get(hash);
    if (!content) throw unreadable('git does not have its content');
    return content;
  }

  private fetchWanted(): void {
    const hashes = [...this.wanted];
    this.wanted.clear();
    const output = this.catFile(hashes);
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

  private catFile(hashes: string[]): Buffer {
    try {
      return git(this.top, ['cat-file', '--batch'], `${hashes.join('\n')}\n`);
    } catch (error) {
      throw unreadable(messageOf(error));
    }
  }
}
