// A change cannot choose its own judge, so the settings that it edits are put back as they were.
import { unlessUnusable } from '../common/errors.js';
import { basename, dirname, isWithin } from '../common/paths.js';
import { withoutSpace } from '../common/text.js';
import { CONFIG_FILE } from '../model/vocabulary.js';
import { isSettingsName } from '../queries/file-names.js';
import { readConfig } from '../workspace/config.js';
import type { Change } from '../workspace/git/changes.js';
import {
  ABSENT,
  type Version,
  filesDiffering,
  sourceOf,
  withVersion,
} from '../workspace/git/snapshot.js';
import { readTextIfAny } from '../workspace/read-text.js';
import type { FileSource } from '../workspace/source.js';
import { whyUnreadable } from './broken-settings.js';
import type { Snapshots } from './snapshots.js';

/** In both states of such a change, the settings are those from before it. */
export interface FairChange extends Change {
  /** The change's edits to these files do not count. */
  restored: string[];
}

/** This works out which version of each settings file judges one change. */
class EarlierSettings {
  private readonly before: FileSource;
  private readonly after: FileSource;
  private readonly namedConfig?: string;
  private readonly edited: string[];

  constructor(
    private readonly snapshots: Snapshots,
    private readonly change: Change,
  ) {
    this.before = sourceOf(change.before);
    this.after = sourceOf(change.after);
    this.namedConfig = snapshots.onDisk.environment.config?.file;
    this.edited = filesDiffering(change.before, change.after).filter(
      (file) => isSettingsName(basename(file)) && file !== this.namedConfig,
    );
  }

  applied(): FairChange {
    const { change, namedConfig } = this;
    let { before, after } = change;
    const restored: string[] = [];
    const judgeBy = (file: string, version: Version | undefined): void => {
      before = withVersion(before, file, version);
      after = withVersion(after, file, version);
    };

    // The caller chose this config, so the one on the disk counts where there was none before.
    if (namedConfig !== undefined) {
      const wasUsable = this.wasUsable(namedConfig);
      judgeBy(namedConfig, wasUsable ? change.before.get(namedConfig) : undefined);
      if (wasUsable && after.get(namedConfig)?.hash !== change.after.get(namedConfig)?.hash)
        restored.push(namedConfig);
    }
    const moved = this.moved();
    for (const file of this.edited.filter((each) => !moved.has(each))) {
      // Settings that were broken count as absent, so that the change that mends them can pass.
      judgeBy(file, this.wasUsable(file) ? change.before.get(file) : ABSENT);
      const first = this.firstConfigAt(file);
      if (first) after = withVersion(after, file, first);
      restored.push(file);
    }
    return { ...change, before, after, restored };
  }

  private wasUsable(file: string): boolean {
    const { before, snapshots } = this;
    return before.kind(file) === 'file' && !whyUnreadable(snapshots.onDisk, before, file);
  }

  /** Tells whether a file is new, in a folder that had no runs and belonged to no project. */
  private startsProject(file: string): boolean {
    if (this.before.kind(file) !== 'missing') return false;
    const folder = dirname(file);
    const reader = unlessUnusable(() =>
      this.snapshots.open(this.change.before).readerAtFolder(folder),
    );
    if (!reader || reader.folder.registryFile || reader.config.file) return false;
    return this.hadNoRuns(folder);
  }

  private hadNoRuns(folder: string): boolean {
    const hadRuns = unlessUnusable(() => {
      const reader = this.snapshots.open(this.change.before).readerAtFolder(folder);
      const holdsProject = reader.nestedProjects.some(({ root }) => isWithin(folder, root));
      return holdsProject || reader.runsUnder(folder).length > 0;
    });
    return hadRuns === false;
  }

  /** A new project needs its config to be read at all. What would hide findings still waits. */
  private firstConfigAt(file: string): Version | undefined {
    if (basename(file) !== CONFIG_FILE || !this.startsProject(file)) return undefined;
    const config = unlessUnusable(() => readConfig(this.after, file, dirname(file)));
    if (!config) return undefined;
    const { registry, ccpeRoot, pathMap, fields } = config;
    const content = JSON.stringify({ registry, ccpeRoot, pathMap, fields });
    return { hash: content, content };
  }

  /** Returns both paths of each settings file that only moved, to a folder that had no runs. */
  private moved(): Set<string> {
    const { before, after, edited } = this;
    const contentOf = (source: FileSource, file: string): string =>
      `${basename(file)} ${withoutSpace(readTextIfAny(source, file) ?? '')}`;
    const removed = edited.filter((file) => after.kind(file) === 'missing');
    const moved = new Set<string>();
    for (const file of edited.filter((each) => before.kind(each) === 'missing')) {
      const origin = removed.find((each) => contentOf(before, each) === contentOf(after, file));
      if (origin !== undefined && this.hadNoRuns(dirname(file))) moved.add(origin).add(file);
    }
    return moved;
  }
}

export const withEarlierSettings = (snapshots: Snapshots, change: Change): FairChange =>
  new EarlierSettings(snapshots, change).applied();
