import type { Comparison, Options } from '../workspace/options.js';

export interface LintOptions extends Options, Comparison {
  /** These are files, folders or globs. The current folder is the default. */
  paths?: readonly string[];
  /** Finding no run is not an error. */
  allowEmpty?: boolean;
  /** False shows the findings that a project's baseline holds. */
  baseline?: boolean;
  /** False digests no inputs, so a run has a `freshness` only if it is superseded. */
  freshness?: boolean;
  /** With `staged` or `since`, also report the runs that the change leaves alone. */
  everyRun?: boolean;
}
