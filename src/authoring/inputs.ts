import { UsageError } from '../common/errors.js';
import { child, isWithin, relative } from '../common/paths.js';
import { withLineFeeds } from '../common/text.js';
import { FILE_NAMES } from '../model/vocabulary.js';
import { hasRole } from '../queries/file-names.js';
import type { ProjectReader } from '../session/project-reader.js';
import type { CallerPaths } from '../workspace/caller-paths.js';
import type { Environment } from '../workspace/environment.js';
import { digestOfText } from '../workspace/hash.js';
import { readText, readTextIfAny, unreadableAt } from '../workspace/read-text.js';

/** A folder stands for the runs in it today, since a later run must not join these inputs. */
function runsIn(reader: ProjectReader, target: string, isForSynthesis: boolean): string[] {
  const { runRoot } = reader.project;
  const standsForRuns = isForSynthesis || (runRoot && isWithin(runRoot.path, target));
  const runs = standsForRuns ? reader.runsUnder(target) : [];
  return runs.length > 0 ? runs : [target];
}

/** Returns the files that a new run is given. A run among them stands for its result. */
export function inputFiles(
  paths: CallerPaths,
  reader: ProjectReader,
  named: readonly string[],
  isForSynthesis: boolean,
): string[] {
  const { source } = reader.environment;
  const files: string[] = [];
  for (const target of [named].flat().flatMap((path) => paths.targetsOf(path))) {
    for (const input of runsIn(reader, target, isForSynthesis)) {
      const results = [FILE_NAMES.output, FILE_NAMES.skill].map((name) => child(input, name));
      files.push(results.find((result) => source.kind(result) === 'file') ?? input);
    }
  }
  return files;
}

/** A text file's digest shows later whether the file is as it was at the launch. */
export function digestOfInput({ environment }: ProjectReader, file: string): string | undefined {
  const text = hasRole(file) ? undefined : readTextIfAny(environment.source, file);
  return text === undefined ? undefined : digestOfText(text);
}

export function textToPaste({ source, cwd }: Environment, file: string): string {
  try {
    return withLineFeeds(readText(source, file));
  } catch (error) {
    throw new UsageError(
      `${relative(cwd, file)} ${unreadableAt(file, error).reason}, so it cannot be pasted. ` +
        'Give it with --context and attach it yourself.',
    );
  }
}
