// What a run's checks depend on outside its folder, and so when they must be done again.
import { basename, dirname, foldCase, isWithin, upwardFrom } from '../common/paths.js';
import type { Run } from '../model/run.js';
import { CONFIG_FILE } from '../model/vocabulary.js';
import { roleOfFile } from '../queries/file-names.js';
import type { LoadedProject } from '../workspace/load-project.js';
import type { ProjectFolder } from '../workspace/project-folders.js';

/** Marks a file that was not found, and could turn up under another base. Alone, a list that any file could join. */
const UNSETTLED = '?';

export function dependenciesOf(run: Run): string[] {
  const files = [...run.inputs, ...run.context, ...run.turnOutputs, ...run.cited, ...run.written];
  if (run.knowledgeBase) files.push(run.knowledgeBase);
  return files.map(({ state, path, written }) =>
    /[*?]/.test(written.text) || (!written.certain && state === 'found')
      ? UNSETTLED
      : (state === 'found' ? '' : UNSETTLED) + foldCase(path),
  );
}

/** Whether a change to a file may alter the verdict of any run. */
export function governsEveryRun(
  { registryFile, config }: ProjectFolder,
  loaded: LoadedProject,
  file: string,
): boolean {
  const name = foldCase(basename(file));
  const isSchema = config.schemas !== undefined && name.endsWith('.json') && !roleOfFile(name);
  const isTranscript = loaded.corroborate !== undefined && /\.jsonl(?:\.zst)?$/.test(name);
  return (
    [registryFile, config.file, loaded.project.ccpeRoot?.path].some(
      (each) => each && isWithin(file, each),
    ) ||
    name === CONFIG_FILE ||
    isSchema ||
    isTranscript ||
    [...loaded.project.artifacts.values()].some(({ path }) => foldCase(basename(path)) === name) ||
    loaded.artifacts.includes(file)
  );
}

/** Whether a run lies in a changed path, holds one, or names a file that may have come or gone with one. */
export function affectedBy(
  changed: readonly string[],
): (run: string, dependencies: string[]) => boolean {
  const paths = new Set(changed.map(foldCase));
  const names = new Set([...paths].map(basename));
  const holders = new Set([...paths].flatMap((path) => [...upwardFrom(path)]));
  const liesInChange = (path: string): boolean =>
    paths.has(path) || (dirname(path) !== path && liesInChange(dirname(path)));
  const isAffected = (path: string): boolean => holders.has(path) || liesInChange(path);
  const mayHaveChanged = (dependency: string): boolean =>
    dependency.startsWith(UNSETTLED)
      ? dependency === UNSETTLED ||
        names.has(basename(dependency)) ||
        isAffected(dependency.slice(1))
      : isAffected(dependency);
  return (run, dependencies) => isAffected(foldCase(run)) || dependencies.some(mayHaveChanged);
}
