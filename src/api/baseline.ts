import { UsageError } from '../common/errors.js';
import { fullBaseline, prunedBaseline } from '../report/baseline.js';
import { OpenProjects } from '../session/open-projects.js';
import { select } from '../session/selection.js';
import { baselineText, requireOwnFile } from '../workspace/baseline-file.js';
import { type Options, requireDisk } from '../workspace/options.js';
import { writingFile } from '../workspace/write.js';

export interface BaselineOptions extends Options {
  /** Name any folder of each project. The current one is the default. */
  paths?: readonly string[];
  /** Only drop stale entries, and add none. */
  prune?: boolean;
}

export interface WrittenBaseline {
  file: string;
  entries: number;
  pruned: number;
}

/** Records today's findings in each baseline, so that later lints fail only on new ones. */
export function writeBaseline(options: BaselineOptions = {}): WrittenBaseline[] {
  const projects = new OpenProjects(requireDisk(options));
  const roots = select(projects, options.paths)
    .filter(({ reader: { folder }, runs }) => runs.length > 0 || folder.registryFile)
    .map(({ reader }) => reader.root);
  if (roots.length === 0) {
    throw new UsageError('No project with runs was found, so there is nothing to record.');
  }

  const { show } = projects;
  const written: WrittenBaseline[] = [];
  // A baseline covers its whole project, whichever part of it was named.
  for (const selection of select(projects, roots, ({ root }) => roots.includes(root))) {
    const next = options.prune ? prunedBaseline(projects, selection) : fullBaseline(selection);
    if (!next) continue;
    requireOwnFile(projects.source, next.file, show);
    writingFile(next.file, (staging) => staging.replace(next.file, baselineText(next.entries)));
    written.push({ file: show(next.file), entries: next.entries.length, pruned: next.pruned });
  }
  return written;
}
