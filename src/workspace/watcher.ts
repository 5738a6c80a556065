import { type FSWatcher, watch } from 'chokidar';
import { fromNative } from './disk.js';

/** A save or a checkout is many events. */
const SETTLE_MS = 40;

/** Reports changed paths under some folders, in batches. */
export class Watcher {
  private readonly watchers = new Map<string, FSWatcher>();
  private readonly changed = new Set<string>();
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly onChange: (paths: string[]) => void,
    private readonly onError: (error: unknown) => void,
  ) {}

  /** Watches the folders that are not watched yet, if any, and calls `onReady` once no change in them can be missed. */
  add(folders: readonly string[], onReady?: () => void): void {
    const ready = folders
      .filter((folder) => !this.watchers.has(folder))
      .map((folder) => {
        const ignored = (path: string): boolean =>
          /[/\\](?:\.git|node_modules)(?:[/\\]|$)/.test(path.slice(folder.length));
        const watcher = watch(folder, {
          ignoreInitial: true,
          ignorePermissionErrors: true,
          ignored,
        });
        this.watchers.set(
          folder,
          watcher
            .on('all', (_event, path) => this.note(fromNative(path)))
            .on('error', this.onError),
        );
        return new Promise<void>((resolve) => watcher.once('ready', resolve));
      });
    if (ready.length > 0) void Promise.all(ready).then(onReady);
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
