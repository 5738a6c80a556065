import { basename, child, dirname } from '../common/paths.js';
import { count, listOf } from '../common/text.js';
import type { FormattedLint } from '../report/formatted-lint.js';
import { formattedLintOf } from '../report/formatted.js';
import { whyUnusable } from '../session/broken-settings.js';
import { type ChangeScope, selectChanged } from '../session/changes.js';
import { withEarlierProjects } from '../session/earlier-projects.js';
import { withEarlierSettings } from '../session/earlier-settings.js';
import { OpenProjects } from '../session/open-projects.js';
import { type Selection, select } from '../session/selection.js';
import { Snapshots } from '../session/snapshots.js';
import { pathFrom } from '../workspace/caller-paths.js';
import { disk } from '../workspace/disk.js';
import type { Environment } from '../workspace/environment.js';
import { finalTargetOf } from '../workspace/file-identity.js';
import type { Change } from '../workspace/git/changes.js';
import { type Options, environmentOf, folderOf } from '../workspace/options.js';
import type { LintOptions } from './lint-options.js';

interface LintOfChanges {
  lint: FormattedLint;
  /** These are the projects as they were judged. */
  projects: OpenProjects;
  /** The change brings settings that cannot be used, for this reason. */
  failure?: string;
}

/** git gives real paths, so a config that is named through a linked folder must have one too. */
function configAsGitNamesIt(options: Options): Options['config'] {
  if (typeof options.config !== 'string') return options.config;
  const file = pathFrom(disk, folderOf(options), options.config);
  const real = finalTargetOf(file);
  const folder = finalTargetOf(dirname(file));
  return dirname(real) === folder ? real : child(folder, basename(file));
}

function noteOn(restored: string[], selections: Selection[], ignored: Iterable<string>): string {
  const ignoredFolders = new Set([...ignored].map(dirname));
  const faulty = selections
    .flatMap(({ runs }) => runs)
    .filter(({ findings }) => findings.length > 0);
  const ignoredRuns = new Set(
    faulty.map(({ summary }) => summary.path).filter((path) => ignoredFolders.has(path)),
  );
  const notes: string[] = [];
  if (restored.length > 0) {
    notes.push(
      `The change is judged without its edits to ${listOf(restored)}, ` +
        'since only settings that were committed before it count.',
    );
  }
  if (ignoredRuns.size > 0) {
    notes.push(
      `git ignores records of ${count(ignoredRuns.size, 'run')} here, so they count as new. ` +
        "For old ones, the project's owner can commit a baseline.",
    );
  }
  return notes.join(' ');
}

/** Reports everything that any of the comparisons finds. */
export function lintChanges(
  changes: Change[],
  options: LintOptions & ChangeScope & Pick<Environment, 'caller'>,
): LintOfChanges {
  const environment = environmentOf({ ...options, config: configAsGitNamesIt(options) });
  const onDisk = new OpenProjects(options, { ...environment, caller: options.caller });
  const snapshots = new Snapshots(onDisk);
  const selections: Selection[] = options.everyRun ? select(onDisk, options.paths) : [];
  const restored = new Set<string>();
  let judged: OpenProjects | undefined;
  let failure: string | undefined;
  for (const change of changes) {
    for (const fair of withEarlierProjects(snapshots, withEarlierSettings(snapshots, change))) {
      const projects = snapshots.open(fair.after);
      judged ??= projects;
      selections.push(...selectChanged(snapshots, projects, fair, options));
      for (const file of fair.restored) restored.add(file);
    }
    if (restored.size > 0) failure ??= whyUnusable(snapshots.open(change.after), [...restored]);
  }

  const note = noteOn([...restored].map(onDisk.show), selections, changes[0]?.ignored ?? []);
  const { baseline, freshness } = options;
  return {
    lint: formattedLintOf(judged ?? onDisk, selections, { baseline, freshness, onDisk, note }),
    projects: judged ?? onDisk,
    failure,
  };
}
