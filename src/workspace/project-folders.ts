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
import { YAML_FILE } from '../common/patterns.js';
import { compareText } from '../common/text.js';
import type { Config } from '../model/config.js';
import type { Project } from '../model/project.js';
import { CONFIG_FILE, REGISTRY_FOLDERS, REGISTRY_NAME, RUN_MARKERS } from '../model/vocabulary.js';
import { roleOfFile } from '../queries/file-names.js';
import { findConfig, readConfig } from './config.js';
import type { Environment } from './environment.js';
import type { FolderEntry } from './source.js';

const LONGEST_REGISTRY_FOLDER = Math.max(...REGISTRY_FOLDERS.map((name) => name.length));

/** These parts of a project say where its runs go. */
export type Layout = Pick<Project, 'root' | 'runRoot' | 'registry'>;

/** This says where a project is, and which registry and config govern it. */
export interface ProjectFolder {
  root: string;
  registryFile?: string;
  config: Config;
}

/** Tells whether an entry makes the folder that holds it a run. */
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

/** Returns the registry in a folder's `ccpe/` or `audit/`, or else the one directly in it. */
function registryOf(
  environment: Environment,
  folder: string,
  entries: FolderEntry[],
): string | undefined {
  for (const wanted of REGISTRY_FOLDERS) {
    const entry = entries.find(
      ({ name, kind }) => kind !== 'file' && name.toLowerCase() === wanted,
    );
    if (!entry) continue;
    const inner = child(folder, entry.name);
    const found = registryAmong(inner, listed(environment, inner));
    if (found) return found;
  }
  // A registry in `ccpe/` belongs to the folder above, and one in a run is only a copy.
  if (isRegistryFolder(basename(folder)) || entries.some(marksRun)) return undefined;
  return registryAmong(folder, entries);
}

function namedRegistry({ source, cwd }: Environment, config: Config): string | undefined {
  if (!config.registry) return undefined;
  const file = resolve(config.folder, config.registry);
  if (source.kind(file) !== 'missing') return file;
  throw new UsageError(
    `The config names the registry ${relative(cwd, file)}, which does not exist.`,
  );
}

function mayMarkProject({ name }: FolderEntry): boolean {
  if (name === CONFIG_FILE) return true;
  // This runs for every file of a project, so the cheap tests of length and extension come first.
  if (name.length <= LONGEST_REGISTRY_FOLDER) return isRegistryFolder(name);
  return YAML_FILE.test(name) && REGISTRY_NAME.test(name);
}

/** Tells whether a folder's entries could make it a project. This alone rules out most folders. */
export const mayBeProjectFolder = (entries: FolderEntry[]): boolean => entries.some(mayMarkProject);

/** Returns the config that lies in a folder. Where the caller named one, no other is read. */
function configIn(
  { source, cwd, config: named }: Environment,
  folder: string,
  entries: FolderEntry[],
): Config | undefined {
  if (named) return named.folder === folder ? named : undefined;
  if (!entries.some(({ name }) => name === CONFIG_FILE)) return undefined;
  return readConfig(source, child(folder, CONFIG_FILE), cwd);
}

/** Returns the project whose root this folder is, if there is one. */
export function projectFolderAt(
  environment: Environment,
  root: string,
  entries = listed(environment, root),
): ProjectFolder | undefined {
  const { source, cwd, config: named } = environment;
  const own = configIn(environment, root, entries);
  if (own?.registry !== undefined)
    return { root, registryFile: namedRegistry(environment, own), config: own };

  const registryFile = registryOf(environment, root, entries);
  if (!registryFile) return undefined;
  const config = named ?? own ?? findConfig(source, root, cwd) ?? { folder: root };
  if (config.registry === false) return { root, config, registryFile: undefined };
  const namedFile = named && namedRegistry(environment, named);
  return { root, config, registryFile: namedFile ?? registryFile };
}

/** Tells whether a folder is among the runs that a registry governs, or on the way to them. */
export function isAmongRuns(
  environment: Environment,
  { root, runRoot, registry }: Layout,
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

/** `known` holds the answers so far, so that a folder above many runs is listed only once. */
export function nearestProjectFolder(
  environment: Environment,
  start: string,
  known = new Map<string, ProjectFolder | undefined>(),
): ProjectFolder | undefined {
  if (known.has(start)) return known.get(start);
  const parent = dirname(start);
  const nearest =
    projectFolderAt(environment, start) ??
    (parent === start ? undefined : nearestProjectFolder(environment, parent, known));
  known.set(start, nearest);
  return nearest;
}

/** Guesses the root of a project that has no registry. */
function likelyRoot(start: string, cwd: string): string {
  const layoutFolder = [...upwardFrom(start)].find((folder) => isRegistryFolder(basename(folder)));
  if (layoutFolder && !isWithin(layoutFolder, cwd)) return dirname(layoutFolder);
  return isWithin(cwd, start) ? cwd : start;
}

/** Returns the project that a folder belongs to. Without a registry, its root is a best guess. */
export function projectFolderAbove(
  environment: Environment,
  start: string,
  known?: Map<string, ProjectFolder | undefined>,
): ProjectFolder {
  const projectFolder = nearestProjectFolder(environment, start, known);
  if (projectFolder) return projectFolder;
  const { source, cwd, config: named } = environment;
  const root = likelyRoot(start, cwd);
  return {
    root,
    registryFile: named && namedRegistry(environment, named),
    config: named ?? findConfig(source, root, cwd) ?? { folder: root },
  };
}
