// This is the question that the hook asks when an agent wants to stop.
import { isUsageError, messageOf, unlessUnusable } from '../common/errors.js';
import { basename, isWithin } from '../common/paths.js';
import type { Obstacles } from '../model/answers.js';
import type { StoppingThread } from '../model/stopping-thread.js';
import { REGISTRY_NAME } from '../model/vocabulary.js';
import { isSettingsName, roleOfFile } from '../queries/file-names.js';
import { errorsOfThread } from '../session/thread-errors.js';
import { withTranscriptsByDefault } from '../session/transcript-folders.js';
import { disk } from '../workspace/disk.js';
import { type Change, changesIn, repositoryRoot } from '../workspace/git/changes.js';
import { repositoryAbove } from '../workspace/git/checkouts.js';
import { filesDiffering } from '../workspace/git/snapshot.js';
import { environmentOf, folderOf } from '../workspace/options.js';
import { nearestProjectFolder } from '../workspace/project-folders.js';
import { lintChanges } from './lint-changes.js';
import type { LintOptions } from './lint-options.js';

/** The agent may have moved into a submodule or a nested repository of the project it works on. */
function folderToCheckFrom(cwd: string): string {
  const top = repositoryRoot(cwd);
  const real = disk.realPath(cwd);
  const root = unlessUnusable(() => nearestProjectFolder(environmentOf({ cwd }), real))?.root;
  return root && !isWithin(top, root) && repositoryAbove(disk, root) ? root : real;
}

function touchesEvidence({ before, after }: Change): boolean {
  const names = filesDiffering(before, after).map(basename);
  return names.some(
    (name) => roleOfFile(name) ?? (isSettingsName(name) || REGISTRY_NAME.test(name)),
  );
}

function obstaclesIn(
  changes: Change[],
  cwd: string,
  options: LintOptions,
  thread: StoppingThread,
): Obstacles {
  try {
    const paths = [repositoryRoot(cwd)];
    const { lint, failure, projects } = lintChanges(changes, {
      ...withTranscriptsByDefault(options),
      caller: thread,
      cwd,
      paths,
      onlyNewFindings: true,
      freshness: false,
    });
    const { findings, note } = lint.report;
    const errors = findings.filter(({ severity }) => severity === 'error');
    return { errors: errorsOfThread(projects, thread, errors), failure, note };
  } catch (error) {
    // Otherwise an agent could get past the check by breaking it.
    if (changes.some(touchesEvidence)) return { errors: [], failure: messageOf(error) };
    throw error;
  }
}

/** Returns what is newly wrong in the whole repository. */
export function obstaclesToStopping(options: LintOptions, thread: StoppingThread): Obstacles {
  const cwd = folderToCheckFrom(folderOf(options));
  try {
    return obstaclesIn(changesIn(cwd, options), cwd, options, thread);
  } catch (error) {
    if (options.since === undefined || !isUsageError(error)) throw error;
    // A ref that is not there must not make the check weaker than it is without one.
    const obstacles = obstaclesIn(changesIn(cwd, {}), cwd, options, thread);
    if (obstacles.errors.length > 0 || obstacles.failure) return obstacles;
    throw error;
  }
}
