import { isDeepStrictEqual } from 'node:util';
import { LintSession } from '../api/lint-session.js';
import type { LintOptions } from '../api/lint-options.js';
import type { FormattedLint, Report } from '../index.js';
import { Watcher } from '../workspace/watcher.js';
import { print, printFailure, printNote } from './terminal.js';

/** An editor's task runner takes these two lines for the start and the end of a lint. */
const STARTED = 'ccpelint: checking\n';
const FINISHED = 'ccpelint: watching for changes\n';
const CLEAR_SCREEN = '\x1b[2J\x1b[H';

/** Lints at once, and again whenever something that a verdict depends on changes. */
export function watch(
  options: LintOptions,
  show: (lint: FormattedLint) => void,
  reportFiles: string[],
): void {
  const watcher = new Watcher((paths) => {
    const changed = paths.filter((path) => !reportFiles.includes(path));
    for (const path of changed) session.invalidate(path);
    if (changed.some((path) => watcher.source.evidence.has(path))) lintAndShow();
    // Any new file or folder could be a run, but most are not worth a new report.
    else if (changed.length > 0 && hasNews()) lintAndShow();
    watcher.cover(roots);
  });
  const session = new LintSession({ ...options, allowEmpty: true, ...watcher.reading });
  let roots = session.folders();
  let shown: Report | undefined;

  function hasNews(): boolean {
    try {
      return !isDeepStrictEqual(session.lint().report, shown);
    } catch {
      return true;
    }
  }

  /** At the start, a report that cannot be written is a mistake in the command, and ends it. */
  function lintAndShow(isFirst = false): void {
    if (process.stdout.isTTY) print(CLEAR_SCREEN);
    printNote(STARTED);
    shown = undefined;
    let lint: FormattedLint | undefined;
    try {
      lint = session.lint();
      roots = session.folders();
      show(lint);
      shown = lint.report;
    } catch (error) {
      if (isFirst && lint) throw error;
      printFailure(error);
    }
    watcher.cover(roots);
    printNote(FINISHED);
  }
  lintAndShow(true);
  watcher.start();
}
