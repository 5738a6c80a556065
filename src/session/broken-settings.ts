// Settings that a change brings do not judge it, but they must be fit to judge the next one.
import { isUsageError } from '../common/errors.js';
import { basename, dirname } from '../common/paths.js';
import { BASELINE_FILE } from '../model/vocabulary.js';
import { isSettingsName } from '../queries/file-names.js';
import { readBaseline } from '../workspace/baseline-file.js';
import { readConfig } from '../workspace/config.js';
import type { FileSource } from '../workspace/source.js';
import type { OpenProjects } from './open-projects.js';

function failureOf(read: () => unknown): string | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (isUsageError(error)) return error.message;
    throw error;
  }
}

/** Says why a config or a baseline cannot be read, if it cannot. */
export function whyUnreadable(
  { show, environment }: OpenProjects,
  source: FileSource,
  file: string,
): string | undefined {
  if (basename(file) === BASELINE_FILE)
    return failureOf(() => readBaseline(source, file, show(file)));
  return failureOf(() => readConfig(source, file, environment.cwd));
}

/** Says why one of some files, or the project around it, cannot be used. */
export function whyUnusable(projects: OpenProjects, files: string[]): string | undefined {
  const { source } = projects;
  for (const file of files) {
    const isSettings = isSettingsName(basename(file)) && source.kind(file) !== 'missing';
    const failure =
      (isSettings ? whyUnreadable(projects, source, file) : undefined) ??
      failureOf(() => projects.readerAtFolder(dirname(file)).project);
    if (failure) return failure;
  }
  return undefined;
}
