import { UsageError } from '../common/errors.js';
import type { Report } from '../model/report.js';
import type { FormattedLint } from '../report/formatted-lint.js';
import { formattedLintOf } from '../report/formatted.js';
import { OpenProjects } from '../session/open-projects.js';
import { selectRuns } from '../session/selection.js';
import { disk } from '../workspace/disk.js';
import { changesIn } from '../workspace/git/changes.js';
import { folderOf } from '../workspace/options.js';
import { lintChanges } from './lint-changes.js';
import type { LintOptions } from './lint-options.js';

/** Lints, and can then write the report in any format. `checklists` adds those to the HTML. */
export function lintAndFormat(options: LintOptions & { checklists?: boolean } = {}): FormattedLint {
  if (!options.staged && options.since === undefined) {
    const projects = new OpenProjects(options);
    return formattedLintOf(projects, selectRuns(projects, options), options);
  }
  const cwd = disk.realPath(folderOf(options));
  const { lint, failure } = lintChanges(changesIn(cwd, options), { ...options, cwd, source: disk });
  if (failure) throw new UsageError(failure);
  return lint;
}

/** Gives every run under some paths a verdict, and every finding a place. */
export function lint(options: LintOptions = {}): Report {
  return lintAndFormat(options).report;
}
