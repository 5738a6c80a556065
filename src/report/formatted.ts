import { relative } from '../common/paths.js';
import { oneOf } from '../messages/nearest.js';
import type { CheckedItem } from '../model/answers.js';
import type { ShowPath } from '../model/place.js';
import { FORMATS, REPORTERS } from '../reporters/index.js';
import type { ReportContext } from '../reporters/reporter.js';
import { RULES } from '../rules/index.js';
import type { OpenProjects } from '../session/open-projects.js';
import { refuseToOverwrite } from '../session/overwriting.js';
import type { Selection } from '../session/selection.js';
import { repositoryAbove } from '../workspace/git/checkouts.js';
import { sha256 } from '../workspace/hash.js';
import { writeReport } from '../workspace/write.js';
import { checklistOf } from './checklist.js';
import type { FormattedLint } from './formatted-lint.js';
import { type ReportOptions, reportOn } from './report.js';
import { describeRule } from './rule-info.js';
import { SourceLines } from './source-lines.js';

interface Reporting extends ReportOptions {
  /** The report carries this note if it has findings. */
  note?: string;
  /** These are the projects as the disk has them, where another state was judged. */
  onDisk?: OpenProjects;
}

function checklistsOf(selections: Selection[], show: ShowPath): Map<string, CheckedItem[]> {
  const checklists = new Map<string, CheckedItem[]>();
  for (const { judgement, runs } of selections) {
    for (const run of runs) {
      if (run.detail) checklists.set(show(run.summary.path), checklistOf(run, judgement, show));
    }
  }
  return checklists;
}

export function formattedLintOf(
  projects: OpenProjects,
  selections: Selection[],
  { baseline, freshness, note, onDisk = projects }: Reporting,
): FormattedLint {
  const report = reportOn(projects, selections, { baseline, freshness });
  if (note && report.findings.length > 0) report.note = note;
  const selected = new Set(
    selections.flatMap(({ runs }) => runs.map(({ summary }) => summary.path)),
  );
  const { source, cwd } = projects.environment;
  const { show, absolute } = projects.paths;
  const lines = new SourceLines(source);
  let repository: string | undefined;
  const context: Omit<ReportContext, 'color' | 'quiet'> = {
    sourceLine: (file, line) => lines.of(absolute(file))[line - 1],
    inRepository(file) {
      repository ??= repositoryAbove(source, cwd) ?? cwd;
      return relative(repository, absolute(file));
    },
    sha256,
    ignoredRuns: selected.size - report.runs.length,
    checklists: () => checklistsOf(selections, show),
    rules: () => RULES.map(describeRule),
  };
  const format: FormattedLint['format'] = (name, { color = false, quiet = false } = {}) => {
    const reporter = REPORTERS[oneOf('format', name, FORMATS)];
    const findings = report.findings.filter(({ severity }) => !quiet || severity === 'error');
    return reporter({ ...report, findings }, { ...context, color, quiet });
  };
  const save: FormattedLint['save'] = (file, name, { quiet } = {}) => {
    const roots = selections.map(({ reader }) => reader.root);
    refuseToOverwrite(onDisk, roots, absolute(file));
    writeReport(absolute(file), format(name, { quiet }));
  };
  return { report, format, save };
}
