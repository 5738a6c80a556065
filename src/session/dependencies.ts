// A run's checks depend on some files outside its folder. This says when they must be done again.
import {
  basename,
  foldCase,
  isWithin,
  isWithinAny,
  normalize,
  upwardFrom,
} from '../common/paths.js';
import { CONFIG_FILE } from '../model/vocabulary.js';
import { schemaFilesOf } from '../workspace/config.js';
import type { LoadedProject } from '../workspace/load-project.js';
import type { Lookup } from '../workspace/named-files.js';
import type { ProjectFolder } from '../workspace/project-folders.js';

export function governsEveryRun(
  { registryFile, config }: ProjectFolder,
  { project, artifacts }: LoadedProject,
  file: string,
): boolean {
  const name = foldCase(basename(file));
  if (name === CONFIG_FILE || artifacts.includes(file)) return true;
  const governing = [registryFile, config.file, project.ccpeRoot?.path, ...schemaFilesOf(config)];
  if (governing.some((path) => path && isWithin(file, path))) return true;
  return [...project.artifacts.values()].some(({ path }) => foldCase(basename(path)) === name);
}

/** A run is affected if it, or a path that it names, lies in a changed path or holds one. */
export function affectedBy(changed: readonly string[]): (run: string, named: Lookup[]) => boolean {
  const paths = new Set(changed.map(foldCase));
  const names = new Set([...paths].map(basename));
  const holders = new Set([...paths].flatMap((path) => [...upwardFrom(path)]));
  const isAffected = (path: string): boolean => holders.has(path) || isWithinAny(paths, path);
  // A path is tried in several folders, so a namesake of one of its parts could now be found first.
  const hasNamesake = (written: string): boolean =>
    written.split('/').some((part) => names.has(part));
  return (run, named) =>
    isAffected(foldCase(run)) ||
    named.some(
      ({ path, written }) =>
        isAffected(foldCase(path)) || hasNamesake(foldCase(normalize(written))),
    );
}
