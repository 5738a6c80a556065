import { type FSWatcher, watch } from 'chokidar';
import { fromNative } from './disk.js';

const IGNORED_FOLDER = /[/\\](?:\.git|node_modules)(?:[/\\]|$)/;
/** A save or a checkout fires many events, so a batch is sent only after this long a pause. */
const SETTLE_MS = 40;

/** This reports the changed paths under some folders, in batches. */
export class Watcher {
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly changed = new Set<string>();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly onChange: (paths: string[]) => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Watches the folders that are new, if any, and calls `onReady` once no change can be missed. */
  add(folders: readonly string[], onReady?: () => void): void {
    const ready = folders
      .filter((folder) => !this.watchers.has(folder))
      .map((folder) => this.start(folder));
    if (ready.length > 0) void Promise.all(ready).then(onReady);
  }

  private start(folder: string): Promise<void> {
    const watcher = watch(folder, {
      ignoreInitial: true,
      ignorePermissionErrors: true,
      ignored: (path) => IGNORED_FOLDER.test(path.slice(folder.length)),
    });
    watcher.on('all', (_event, path) => this.note(fromNative(path))).on('error', this.onError);
    this.watchers.set(folder, watcher);
    return new Promise((resolve) => watcher.once('ready', resolve));
  }

  private note(path: string): void {
    this.changed.add(path);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const paths = [...this.changed];
      this.changed.clear();
      this.onChange(paths);
    }, SETTLE_MS);
  }
}
