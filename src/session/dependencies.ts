// A run's checks depend on some files outside its folder. This says when they must be done again.
import { basename, dirname, foldCase, isWithin, upwardFrom } from '../common/paths.js';
import { WILDCARD } from '../common/patterns.js';
import type { Run } from '../model/run.js';
import { CONFIG_FILE } from '../model/vocabulary.js';
import { roleOfFile } from '../queries/file-names.js';
import type { LoadedProject } from '../workspace/load-project.js';
import type { ProjectFolder } from '../workspace/project-folders.js';

const TRANSCRIPT_NAME = /\.jsonl(?:\.zst)?$/;

/** The paths here are folded to one letter case. */
export interface Dependencies {
  found: string[];
  /** These were looked for in vain, so a file of the same name could turn up in another folder. */
  notFound: string[];
  /** The run names files by a glob or a guess, so any new file could be one of them. */
  isOpenEnded: boolean;
}

export function dependenciesOf(run: Run): Dependencies {
  const files = [...run.inputs, ...run.context, ...run.turnOutputs, ...run.cited, ...run.written];
  if (run.knowledgeBase) files.push(run.knowledgeBase);
  const dependencies: Dependencies = { found: [], notFound: [], isOpenEnded: false };
  for (const { state, path, written } of files) {
    const isFound = state === 'found';
    if (WILDCARD.test(written.text) || (isFound && !written.certain))
      dependencies.isOpenEnded = true;
    else dependencies[isFound ? 'found' : 'notFound'].push(foldCase(path));
  }
  return dependencies;
}

export function governsEveryRun(
  { registryFile, config }: ProjectFolder,
  { project, artifacts, corroborate }: LoadedProject,
  file: string,
): boolean {
  const name = foldCase(basename(file));
  if (name === CONFIG_FILE || artifacts.includes(file)) return true;
  if (config.schemas && name.endsWith('.json') && !roleOfFile(name)) return true;
  if (corroborate && TRANSCRIPT_NAME.test(name)) return true;
  const governing = [registryFile, config.file, project.ccpeRoot?.path];
  if (governing.some((path) => path && isWithin(file, path))) return true;
  return [...project.artifacts.values()].some(({ path }) => foldCase(basename(path)) === name);
}

/** A run is affected if it, or a file that it names, lies in a changed path or holds one. */
export function affectedBy(
  changed: readonly string[],
): (run: string, dependencies: Dependencies) => boolean {
  const paths = new Set(changed.map(foldCase));
  const names = new Set([...paths].map(basename));
  const holders = new Set([...paths].flatMap((path) => [...upwardFrom(path)]));
  const liesInChange = (path: string): boolean =>
    paths.has(path) || (dirname(path) !== path && liesInChange(dirname(path)));
  const isAffected = (path: string): boolean => holders.has(path) || liesInChange(path);
  return (run, { found, notFound, isOpenEnded }) =>
    isOpenEnded ||
    isAffected(foldCase(run)) ||
    found.some(isAffected) ||
    notFound.some((path) => names.has(basename(path)) || isAffected(path));
}
