// This turns --staged and --since into the pairs of states that must be compared.
import { UsageError } from '../../common/errors.js';
import { basename, dirname, resolve } from '../../common/paths.js';
import { splitLines } from '../../common/text.js';
import { roleOfFile } from '../../queries/file-names.js';
import { disk } from '../disk.js';
import type { Comparison } from '../options.js';
import { runHolding } from '../other-files.js';
import { readTextIfAny } from '../read-text.js';
import { repositoryAbove } from './checkouts.js';
import { editsSince, hashOf, ignoreRulesFor, mergeBase } from './commands.js';
import { Git } from './process.js';
import { Repository } from './repository.js';
import { type Snapshot, WORKING_TREE, filesDiffering, sourceOf, withFilesOf } from './snapshot.js';

/** This is a state on the way, and the files of runs that the next commit edited or deleted. */
export interface Step {
  snapshot: Snapshot;
  files: string[];
}

export interface Change {
  before: Snapshot;
  after: Snapshot;
  /** A run may be added and then rewritten between the two, so these states are looked at too. */
  steps: Step[];
}

const isRecord = (file: string): boolean => roleOfFile(basename(file)) !== undefined;

export function repositoryRoot(cwd: string): string {
  if (disk.kind(cwd) !== 'folder') throw new UsageError(`${cwd} is not a folder.`);
  const real = disk.realPath(cwd);
  // Asking git costs a process, which only an unusual set-up needs.
  const isUnusual = Boolean(process.env.GIT_DIR ?? process.env.GIT_WORK_TREE);
  const top = isUnusual ? undefined : repositoryAbove(disk, real);
  return top ?? resolve(real, new Git(cwd).text(['rev-parse', '--show-cdup']).trim() || '.');
}

function stepsSince(repository: Repository, base: string): Step[] {
  const steps: Step[] = [];
  for (const { parent, files: all } of editsSince(repository.git, base)) {
    const files = all.filter((file) => isRecord(file) || runHolding(disk, file));
    if (files.length > 0) steps.push({ snapshot: repository.at(parent), files });
  }
  return steps;
}

/**
 * Returns the ignored records that a commit must answer for. They are those in the runs that it
 * touches, and those hidden by a rule that was not committed before.
 */
function recordsHiddenFrom({ before, after }: Change, repository: Repository): string[] {
  const records = repository.ignored.filter(isRecord);
  const touched = new Set(filesDiffering(before, after).map(dirname));
  const committed = sourceOf(before);
  const linesOf = (file: string): string[] =>
    splitLines(readTextIfAny(committed, file) ?? '').map((line) => line.trimEnd());
  const newlyHidden = ignoreRulesFor(repository.git, records)
    .filter(({ file, pattern }) => before.has(file) && !linesOf(file).includes(pattern.trimEnd()))
    .map(({ path }) => path);
  return [...newlyHidden, ...records.filter((file) => touched.has(dirname(file)))];
}

function stagedChanges(change: Change, repository: Repository): Change[] {
  const leftOut = repository.leftOut();
  const whole = (snapshot: Snapshot): Snapshot => new Map([...leftOut, ...snapshot]);
  const [before, after] = [whole(change.before), whole(change.after)];
  const staged = { ...change, before, after };
  const hidden = recordsHiddenFrom(change, repository);
  if (hidden.length === 0) return [staged];
  return [staged, { before, after: withFilesOf(after, WORKING_TREE, hidden), steps: [] }];
}

/** Returns the change since HEAD, and before it the change since the ref if that is another. */
export function changesIn(cwd: string, { staged = false, since }: Comparison): Change[] {
  const git = new Git(repositoryRoot(cwd));
  const base = since === undefined ? undefined : mergeBase(git, since);
  const repository = new Repository(git);
  const after = staged ? repository.index() : WORKING_TREE;

  const changes: Change[] = [{ before: repository.at('HEAD'), after, steps: [] }];
  if (base !== undefined && base !== hashOf(git, 'HEAD'))
    changes.unshift({ before: repository.at(base), after, steps: stepsSince(repository, base) });
  return staged ? changes.flatMap((change) => stagedChanges(change, repository)) : changes;
}
