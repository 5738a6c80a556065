import type { Report } from '../model/report.js';
import type { FormattedLint } from '../report/formatted-lint.js';
import { formattedLintOf } from '../report/formatted.js';
import { selectChanged } from '../session/changes.js';
import { OpenProjects } from '../session/open-projects.js';
import { selectRuns } from '../session/selection.js';
import { disk } from '../workspace/disk.js';
import { type Comparison, changeIn } from '../workspace/git.js';
import { type Options, folderOf } from '../workspace/options.js';

export interface LintOptions extends Options, Comparison {
  /** These are files, folders or globs. The current folder is the default. */
  paths?: readonly string[];
  /** Finding no run is not an error. */
  allowEmpty?: boolean;
  /** False shows the findings that a project's baseline holds. */
  baseline?: boolean;
  /** The hook sets this to leave out the findings that a changed run had already. */
  onlyNewFindings?: boolean;
}

/** Lints, and can then write the report in any format. `checklists` adds those to the HTML. */
export function lintAndFormat(options: LintOptions & { checklists?: boolean } = {}): FormattedLint {
  if (!options.staged && options.since === undefined && !options.onlyNewFindings) {
    const projects = new OpenProjects(options);
    return formattedLintOf(projects, selectRuns(projects, options), options.baseline);
  }
  const cwd = disk.realPath(folderOf(options));
  const change = changeIn(cwd, options);
  const projects = new OpenProjects({ ...options, cwd, source: change.after });
  return formattedLintOf(projects, selectChanged(projects, change, options), options.baseline);
}

/** Gives every run under some paths a verdict, and every finding a place. */
export function lint(options: LintOptions = {}): Report {
  return lintAndFormat(options).report;
}
