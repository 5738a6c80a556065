import { relative } from '../common/paths.js';
import { checklistOf } from '../engine/checklist.js';
import { oneOf } from '../messages/nearest.js';
import type { Report } from '../model/report.js';
import { FORMATS, type Format, REPORTERS } from '../reporters/index.js';
import { repositoryAbove } from '../workspace/git.js';
import { sha256 } from '../workspace/hash.js';
import { type LintOptions, reportOn, selectForLint } from './lint.js';
import type { Linter, Selection } from './linter.js';
import { rules } from './rules.js';

export interface FormattedLint {
  report: Report;
  /** The report in any format. `quiet` leaves out warnings. */
  format: (format: Format, style?: { color?: boolean; quiet?: boolean }) => string;
}

export function formatted(
  linter: Linter,
  selections: Selection[],
  useBaseline?: boolean,
): FormattedLint {
  const report = reportOn(linter, selections, useBaseline);
  const { source, cwd } = linter.environment;
  const ignoredRuns =
    selections.reduce((sum, { runs }) => sum + runs.length, 0) - report.runs.length;
  let top: string | undefined;
  const inRepository = (file: string): string => {
    top ??= repositoryAbove(source, cwd) ?? cwd;
    return relative(top, linter.absolute(file));
  };
  const checklists = (): Map<string, ReturnType<typeof checklistOf>> =>
    new Map(
      selections.flatMap(({ judgement, runs }) =>
        runs.flatMap((run) =>
          run.detail
            ? [[linter.show(run.facts.path), checklistOf(run, judgement, linter.show)] as const]
            : [],
        ),
      ),
    );

  return {
    report,
    format: (format, { color = false, quiet = false } = {}) => {
      oneOf('format', format, FORMATS);
      const findings = quiet
        ? report.findings.filter(({ severity }) => severity === 'error')
        : report.findings;
      return REPORTERS[format](
        { ...report, findings },
        {
          color,
          quiet,
          sourceLine: linter.sourceLine,
          inRepository,
          sha256,
          ignoredRuns,
          checklists,
          rules,
        },
      );
    },
  };
}

/** Lints, and can then write the report in any format. Give `checklists` for an HTML report that shows them. */
export function lintAndFormat(options: LintOptions & { checklists?: boolean } = {}): FormattedLint {
  const { linter, selections } = selectForLint(options);
  return formatted(linter, selections, options.baseline);
}
