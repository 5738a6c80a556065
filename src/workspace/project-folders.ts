import { UsageError } from '../common/errors.js';
import {
  basename,
  child,
  dirname,
  isWithin,
  relative,
  resolve,
  upwardFrom,
} from '../common/paths.js';
import { compareText } from '../common/text.js';
import type { Config } from '../model/config.js';
import type { Project } from '../model/project.js';
import { CONFIG_FILE, REGISTRY_FOLDERS, REGISTRY_NAME, RUN_MARKERS } from '../model/vocabulary.js';
import { roleOfFile } from '../queries/file-names.js';
import { findConfig, readConfig } from './config.js';
import type { Environment } from './environment.js';
import type { FolderEntry } from './source.js';

/** Where a project is, and what governs it. */
export interface ProjectFolder {
  root: string;
  registryFile?: string;
  config: Config;
}

export const marksRun = (entry: FolderEntry): boolean => {
  const role = roleOfFile(entry.name);
  return role !== undefined && RUN_MARKERS.includes(role);
};

const isRegistryFolder = (name: string): boolean => REGISTRY_FOLDERS.includes(name.toLowerCase());

function listed({ source }: Environment, folder: string): FolderEntry[] {
  try {
    return source.list(folder);
  } catch {
    return [];
  }
}

const registryAmong = (folder: string, entries: FolderEntry[]): string | undefined =>
  entries
    .filter(({ name }) => REGISTRY_NAME.test(name))
    .map(({ name }) => child(folder, name))
    .sort(compareText)[0];

/** The registry that makes a folder a project: in its `ccpe/` or `audit/`, or directly in it. */
function registryOf(
  environment: Environment,
  folder: string,
  entries: FolderEntry[],
): string | undefined {
  for (const wanted of REGISTRY_FOLDERS) {
    const entry = entries.find(
      ({ name, kind }) => kind !== 'file' && name.toLowerCase() === wanted,
    );
    const found =
      entry &&
      registryAmong(child(folder, entry.name), listed(environment, child(folder, entry.name)));
    if (found) return found;
  }
  // One in `ccpe/` belongs to the folder above, and one in a run is only a copy kept with the evidence.
  return isRegistryFolder(basename(folder)) || entries.some(marksRun)
    ? undefined
    : registryAmong(folder, entries);
}

function namedRegistry({ source, cwd }: Environment, config: Config): string | undefined {
  if (!config.registry) return undefined;
  const file = resolve(config.folder, config.registry);
  if (source.kind(file) !== 'missing') return file;
  throw new UsageError(
    `The config names the registry ${relative(cwd, file)}, which does not exist.`,
  );
}

/** Whether a folder's entries could make it a project; most folders are ruled out by this alone. */
export const mayBeProjectFolder = (entries: FolderEntry[]): boolean =>
  entries.some(
    ({ name }) =>
      name === CONFIG_FILE ||
      (name.length <= 5
        ? isRegistryFolder(name)
        : /\.ya?ml$/i.test(name) && REGISTRY_NAME.test(name)),
  );

/** The project whose root this folder is, if it is one. */
export function projectFolderAt(
  environment: Environment,
  root: string,
  entries = listed(environment, root),
): ProjectFolder | undefined {
  const { source, cwd, config: named } = environment;
  const hasConfig = !named && entries.some(({ name }) => name === CONFIG_FILE);
  const own =
    named?.folder === root
      ? named
      : hasConfig
        ? readConfig(source, child(root, CONFIG_FILE), cwd)
        : undefined;
  if (own?.registry !== undefined)
    return { root, registryFile: namedRegistry(environment, own), config: own };

  const registryFile = registryOf(environment, root, entries);
  if (!registryFile) return undefined;
  const config = named ?? own ?? findConfig(source, root, cwd) ?? { folder: root };
  return {
    root,
    config,
    registryFile:
      config.registry === false
        ? undefined
        : ((named && namedRegistry(environment, named)) ?? registryFile),
  };
}

/** Whether a folder is one of the runs that a registry governs, or lies on the way to them. */
export function isAmongRuns(
  environment: Environment,
  { root, runRoot, registry }: Pick<Project, 'root' | 'runRoot' | 'registry'>,
  folder: string,
  entries = listed(environment, folder),
): boolean {
  if (!registry) return false;
  const runs = runRoot?.path === root ? undefined : runRoot?.path;
  return (
    entries.some(marksRun) ||
    (runs !== undefined && (isWithin(runs, folder) || isWithin(folder, runs)))
  );
}

export function nearestProjectFolder(
  environment: Environment,
  start: string,
): ProjectFolder | undefined {
  for (const folder of upwardFrom(start)) {
    const projectFolder = projectFolderAt(environment, folder);
    if (projectFolder) return projectFolder;
  }
  return undefined;
}

/** The project that a folder belongs to. Without a registry, its root is a best guess. */
export function projectFolderAbove(environment: Environment, start: string): ProjectFolder {
  const projectFolder = nearestProjectFolder(environment, start);
  if (projectFolder) return projectFolder;
  const { source, cwd, config: named } = environment;
  const layoutFolder = [...upwardFrom(start)].find((folder) => isRegistryFolder(basename(folder)));
  const root =
    layoutFolder && !isWithin(layoutFolder, cwd)
      ? dirname(layoutFolder)
      : isWithin(cwd, start)
        ? cwd
        : start;
  return {
    root,
    registryFile: named && namedRegistry(environment, named),
    config: named ?? findConfig(source, root, cwd) ?? { folder: root },
  };
}
