// This turns --staged and --since into the pairs of states that must be compared.
import { UsageError } from '../../common/errors.js';
import { dirname, resolve } from '../../common/paths.js';
import { splitLines } from '../../common/text.js';
import { FILE_NAMES, RESULT_ROLES } from '../../model/vocabulary.js';
import { hasRole } from '../../queries/file-names.js';
import { disk } from '../disk.js';
import type { Comparison } from '../options.js';
import { readTextIfAny } from '../read-text.js';
import { repositoryAbove } from './checkouts.js';
import { commitsIn, hashOf, ignoreRulesFor, mergeBase } from './commands.js';
import { Git } from './process.js';
import { Repository } from './repository.js';
import { type Snapshot, WORKING_TREE, filesDiffering, sourceOf, withFilesOf } from './snapshot.js';

/** This is a state in the history, and the files and submodules that its commit changed. */
export interface Step {
  snapshot: () => Snapshot;
  paths: string[];
}

export interface Change {
  before: Snapshot;
  after: Snapshot;
  /** git ignores these records and settings, so no commit will hold them. */
  ignored: ReadonlySet<string>;
  /** A run may be added and then rewritten between the two, so these states are looked at too. */
  steps: Step[];
  /** Returns the state before each committed edit of a result, to which it may be restored. */
  beforeEdits: () => Step[];
}

export function repositoryRoot(cwd: string): string {
  if (disk.kind(cwd) !== 'folder') throw new UsageError(`${cwd} is not a folder.`);
  const real = disk.realPath(cwd);
  // Asking git costs a process, which only an unusual set-up needs.
  const isUnusual = Boolean(process.env.GIT_DIR ?? process.env.GIT_WORK_TREE);
  const top = isUnusual ? undefined : repositoryAbove(disk, real);
  return top ?? resolve(real, new Git(cwd).text(['rev-parse', '--show-cdup']).trim() || '.');
}

function stepAt(repository: Repository, commit: string, paths: string[]): Step {
  let snapshot: Snapshot | undefined;
  return { snapshot: () => (snapshot ??= repository.at(commit)), paths };
}

function stepsSince(repository: Repository, base: string): Step[] {
  const commits = commitsIn(repository.git, [`${base}..HEAD`]);
  return commits.map(({ commit, files }) => stepAt(repository, commit, files));
}

/** A merge that is not yet committed could edit or drop the runs that it brings in. */
function stepsOfMerge(repository: Repository): Step[] {
  const merged = hashOf(repository.git, 'MERGE_HEAD');
  if (!merged) return [];
  const files = commitsIn(repository.git, [`HEAD..${merged}`]).flatMap((each) => each.files);
  return [stepAt(repository, merged, files)];
}

function stepsBeforeEdits(repository: Repository): Step[] {
  if (!hashOf(repository.git, 'HEAD')) return [];
  const results = RESULT_ROLES.map((role) => `:(glob,icase)**/${FILE_NAMES[role]}`);
  const commits = commitsIn(repository.git, ['--diff-filter=M', 'HEAD', '--', ...results]);
  return commits.map(({ commit, files }) => stepAt(repository, `${commit}^`, files));
}

/**
 * Returns the ignored records that a commit must answer for. They are those in the runs that it
 * touches, and those hidden by a rule that was not committed before.
 */
function recordsHiddenFrom({ before, after }: Change, repository: Repository): string[] {
  const records = repository.ignored.filter(hasRole);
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
  return [staged, { ...staged, after: withFilesOf(after, WORKING_TREE, hidden) }];
}

/** Returns the change since HEAD, and before it the change since the ref if that is another. */
export function changesIn(cwd: string, { staged = false, since }: Comparison): Change[] {
  const git = new Git(repositoryRoot(cwd));
  const base = since === undefined ? undefined : mergeBase(git, since);
  const repository = new Repository(git);
  const after = staged ? repository.index() : WORKING_TREE;

  let edits: Step[] | undefined;
  const common = {
    after,
    ignored: new Set(repository.ignored),
    beforeEdits: () => (edits ??= stepsBeforeEdits(repository)),
  };
  const changes: Change[] = [
    { ...common, before: repository.at('HEAD'), steps: stepsOfMerge(repository) },
  ];
  if (base !== undefined && base !== hashOf(git, 'HEAD'))
    changes.unshift({
      ...common,
      before: repository.at(base),
      steps: stepsSince(repository, base),
    });
  return staged ? changes.flatMap((change) => stagedChanges(change, repository)) : changes;
}
