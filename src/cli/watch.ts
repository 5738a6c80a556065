import { LintSession } from '../api/lint-session.js';
import type { LintOptions } from '../api/lint.js';
import type { FormattedLint } from '../index.js';
import { Watcher } from '../workspace/watcher.js';
import { print, printFailure, printNote } from './terminal.js';

/** An editor's task runner takes these two lines for the start and the end of a lint. */
const STARTED = 'ccpelint: checking\n';
const FINISHED = 'ccpelint: watching for changes\n';
const CLEAR_SCREEN = '\x1b[2J\x1b[H';

/** Lints at once, and again whenever a file of the project or its CCPE root changes. */
export function watch(
  options: LintOptions,
  show: (lint: FormattedLint) => void,
  reportFiles: string[],
): void {
  const session = new LintSession({ ...options, allowEmpty: true });
  const lintOnce = (): void => {
    if (process.stdout.isTTY) print(CLEAR_SCREEN);
    printNote(STARTED);
    try {
      watcher.add(session.folders());
      show(session.lint());
    } catch (error) {
      printFailure(error);
    }
    printNote(FINISHED);
  };
  const folders = session.folders();
  const watcher = new Watcher((paths) => {
    const changed = paths.filter((path) => !reportFiles.includes(path));
    for (const path of changed) session.invalidate(path);
    if (changed.length > 0) lintOnce();
  }, printFailure);
  watcher.add(folders, lintOnce);
}
