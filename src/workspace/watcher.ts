import fs from 'node:fs';
import { child, dirname, isWithin, isWithinAny } from '../common/paths.js';
import { fromNative } from './disk.js';
import { Footprint } from './footprint.js';

/** A save or a checkout fires many events, so they are looked into only after this long a pause. */
const SETTLE_MS = 40;
const SWEEP_EVERY_MS = 500;
const PATHS_PER_SWEEP = 1000;
/**
 * Windows and macOS watch a whole tree at the cost of one folder. On Windows, a watch on each
 * folder would also stop those above it from being renamed.
 */
const WATCHES_TREES = process.platform === 'win32' || process.platform === 'darwin';

/** Returns a function that gives the next few items of a set each time, going round and round. */
function inTurns(paths: ReadonlySet<string>): () => string[] {
  let waiting: string[] = [];
  return () => {
    if (waiting.length === 0) waiting = [...paths];
    return waiting.splice(-PATHS_PER_SWEEP);
  };
}

/**
 * This reports changes to whatever was read through its `source`. The system tells it at once about
 * the folders that hold evidence. A slow sweep finds the rest: a run that turns up in an unrelated
 * folder, an event that was lost, and changes on a drive that sends none.
 */
export class Watcher {
  readonly source = new Footprint();
  /** A session that is given these options is watched. */
  readonly reading = { source: this.source, onTranscriptPath: this.source.noteRead };
  /** A folder that could not be watched is here without a watch, and is left to the sweep. */
  private readonly watches = new Map<string, fs.FSWatcher | undefined>();
  private readonly suspects = new Set<string>();
  private sweeper?: NodeJS.Timeout;
  private timer?: NodeJS.Timeout;

  constructor(private readonly onChange: (paths: string[]) => void) {}

  /** Starts the sweep, which keeps the process alive until `close`. */
  start(): void {
    const { evidence, searchedFolders, searchedFiles } = this.source;
    const turns = [evidence, searchedFolders, searchedFiles].map(inTurns);
    this.sweeper = setInterval(() => this.check(turns.flatMap((next) => next())), SWEEP_EVERY_MS);
  }

  /** Watches the folders under some roots in which evidence has been read. Call it after a lint. */
  cover(roots: readonly string[]): void {
    const started = new Set<string>();
    for (const folder of WATCHES_TREES ? roots : this.source.evidenceFolders) {
      if (this.watches.has(folder) || !roots.some((root) => isWithin(root, folder))) continue;
      this.watches.set(folder, this.watchOf(folder));
      started.add(folder);
    }
    // Something may have changed between the reading and the start of the watch.
    if (started.size > 0) this.suspect(this.source.pathsWithin(started));
  }

  close(): void {
    clearInterval(this.sweeper);
    clearTimeout(this.timer);
    for (const watch of this.watches.values()) watch?.close();
  }

  private watchOf(folder: string): fs.FSWatcher | undefined {
    try {
      const watch = fs.watch(folder, { recursive: WATCHES_TREES }, (_event, name) => {
        const path = name ? child(folder, fromNative(name)) : folder;
        this.suspect([path, dirname(path)]);
      });
      return watch.on('error', () => watch.close());
    } catch {
      return undefined;
    }
  }

  private suspect(paths: string[]): void {
    for (const path of paths) this.suspects.add(path);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.check([]), SETTLE_MS);
  }

  private check(swept: string[]): void {
    const changed = this.source.changesAmong([...this.suspects, ...swept]);
    this.suspects.clear();
    if (changed.length === 0) return;
    this.dropWatchesWithin(new Set(changed.filter((path) => this.watches.has(path))));
    this.onChange(changed);
  }

  /** A watch follows a folder that is moved, so a path that was replaced needs a new one. */
  private dropWatchesWithin(replaced: Set<string>): void {
    if (replaced.size === 0) return;
    for (const [folder, watch] of this.watches) {
      if (!isWithinAny(replaced, folder)) continue;
      watch?.close();
      this.watches.delete(folder);
    }
  }
}
