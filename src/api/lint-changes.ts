import { listOf } from '../common/text.js';
import type { FormattedLint } from '../report/formatted-lint.js';
import { formattedLintOf } from '../report/formatted.js';
import { selectChanged } from '../session/changes.js';
import { whyUnusable, withEarlierSettings } from '../session/earlier-settings.js';
import { OpenProjects } from '../session/open-projects.js';
import { type Selection, select } from '../session/selection.js';
import { Snapshots } from '../session/snapshots.js';
import type { Change } from '../workspace/git/changes.js';
import type { LintOptions } from './lint-options.js';

interface LintOfChanges {
  lint: FormattedLint;
  /** The change brings settings that cannot be used, for this reason. */
  failure?: string;
}

const noteOn = (files: string[]): string =>
  `The change is judged without its edits to ${listOf(files)}, ` +
  'since only settings that were committed before it count.';

/** Reports everything that any of the comparisons finds. */
export function lintChanges(changes: Change[], options: LintOptions): LintOfChanges {
  const onDisk = new OpenProjects(options);
  const snapshots = new Snapshots(onDisk);
  const selections: Selection[] = options.everyRun ? select(onDisk, options.paths) : [];
  const restored = new Set<string>();
  let judged: OpenProjects | undefined;
  for (const fair of changes.flatMap((change) => withEarlierSettings(snapshots, change))) {
    const projects = snapshots.open(fair.after);
    judged ??= projects;
    selections.push(...selectChanged(snapshots, projects, fair, options));
    for (const file of fair.restored) restored.add(file);
  }

  const files = [...restored];
  const lint = formattedLintOf(judged ?? onDisk, selections, {
    baseline: options.baseline,
    onDisk,
    note: files.length > 0 ? noteOn(files.map(onDisk.show)) : undefined,
  });
  const failures = changes.map((change) => whyUnusable(snapshots, change, files));
  return { lint, failure: failures.find(Boolean) };
}
