// A change cannot choose its own judge, so the settings that it edits are put back as they were.
import { isUsageError, unlessUnusable } from '../common/errors.js';
import { basename, dirname, isWithin, resolve } from '../common/paths.js';
import { withoutSpace } from '../common/text.js';
import type { Project } from '../model/project.js';
import { BASELINE_FILE } from '../model/vocabulary.js';
import { isSettingsName } from '../queries/file-names.js';
import { readBaseline } from '../workspace/baseline-file.js';
import { readConfig, schemaFilesOf } from '../workspace/config.js';
import type { Change } from '../workspace/git/changes.js';
import {
  ABSENT,
  WORKING_TREE,
  filesDiffering,
  sourceOf,
  withFilesOf,
} from '../workspace/git/snapshot.js';
import { readTextIfAny } from '../workspace/read-text.js';
import type { FileSource } from '../workspace/source.js';
import type { OpenProjects } from './open-projects.js';
import type { ProjectReader } from './project-reader.js';
import type { Snapshots } from './snapshots.js';

/** In both states of such a change, the settings are those from before it. */
export interface FairChange extends Change {
  /** These files were put back. */
  restored: string[];
}

function readSettings({ show, environment }: OpenProjects, source: FileSource, file: string): true {
  if (basename(file) === BASELINE_FILE) readBaseline(source, file, show(file));
  else readConfig(source, file, environment.cwd);
  return true;
}

function restoring(change: FairChange, files: string[]): FairChange {
  if (files.length === 0) return change;
  const after = withFilesOf(change.after, change.before, files);
  return { ...change, after, restored: [...change.restored, ...files] };
}

/** Settings that were broken must not stop the change that mends them, so they count as absent. */
function withUsableSettings(onDisk: OpenProjects, change: Change, settings: string[]): Change {
  const source = sourceOf(change.before);
  let { before, after } = change;
  for (const file of settings) {
    if (source.kind(file) === 'file' && unlessUnusable(() => readSettings(onDisk, source, file)))
      continue;
    // A config that the caller named is the caller's choice, so it counts if there was no other.
    if (file !== onDisk.environment.config?.file) before = new Map(before).set(file, ABSENT);
    else {
      before = withFilesOf(before, WORKING_TREE, [file]);
      after = withFilesOf(after, WORKING_TREE, [file]);
    }
  }
  return { ...change, before, after };
}

/** Returns both paths of each settings file that only moved, to a folder that had no runs. */
function movedAmong(snapshots: Snapshots, change: Change, settings: string[]): string[] {
  const [before, after] = [sourceOf(change.before), sourceOf(change.after)];
  const contentOf = (source: FileSource, file: string): string =>
    `${basename(file)} ${withoutSpace(readTextIfAny(source, file) ?? '')}`;
  const removed = settings.filter((file) => after.kind(file) === 'missing');
  const moved: string[] = [];
  for (const file of settings.filter((each) => before.kind(each) === 'missing')) {
    const origin = removed.find((each) => contentOf(before, each) === contentOf(after, file));
    if (origin === undefined || origin === file) continue;
    const reader = snapshots.open(change.before).readerAtFolder(dirname(file));
    const hadRuns =
      reader.runsUnder(dirname(file)).length > 0 ||
      reader.nestedProjects.some(({ root }) => isWithin(dirname(file), root));
    if (!hadRuns) moved.push(origin, file);
  }
  return moved;
}

function readersAround(projects: OpenProjects, files: string[]): ProjectReader[] {
  const folders = new Set(files.map(dirname));
  const readers = [...folders].map((folder) =>
    unlessUnusable(() => projects.readerAtFolder(folder)),
  );
  return [...new Set(readers)].filter((reader) => reader !== undefined);
}

/** Returns what an earlier config cannot do without: its schemas, and its registry if that left. */
function filesNeededBy({ config }: ProjectReader, after: FileSource): string[] {
  const registry = config.registry ? [resolve(config.folder, config.registry)] : [];
  return [...schemaFilesOf(config), ...registry.filter((file) => after.kind(file) === 'missing')];
}

/** Tells whether a project now checks less: an artifact is out of reach, or has another type. */
function isWeakened(before: Project, after: Project): boolean {
  const typeIn = ({ registry }: Project, id: string): string | undefined =>
    registry?.participants.get(id)?.settings.get('canonical_artifact_type')?.value;
  for (const [id, { state }] of before.artifacts) {
    const now = after.artifacts.get(id);
    if (!now) continue;
    if (state === 'found' && now.state === 'unreachable') return true;
    if (typeIn(before, id) !== typeIn(after, id)) return true;
  }
  return false;
}

/** Returns the changed files of the registries and artifacts that a change weakens. */
function weakenedFiles(snapshots: Snapshots, change: Change, readers: ProjectReader[]): string[] {
  const projects = snapshots.open(change.after);
  const changed = new Set(filesDiffering(change.before, change.after));
  return readers
    .filter(({ root, project }) =>
      unlessUnusable(() => isWeakened(project, projects.readerAtFolder(root).project)),
    )
    .flatMap(({ projectFiles }) => projectFiles.filter((file) => changed.has(file)));
}

function settingsAmong({ environment }: OpenProjects, files: string[]): string[] {
  return files.filter(
    (file) => isSettingsName(basename(file)) || file === environment.config?.file,
  );
}

/**
 * A registry grows with the runs, so its new state counts. A change that weakens it is returned
 * twice, the second time with the earlier registry too.
 */
export function withEarlierSettings(snapshots: Snapshots, original: Change): FairChange[] {
  const { onDisk } = snapshots;
  const files = filesDiffering(original.before, original.after);
  const named = onDisk.environment.config?.file;
  const usable = withUsableSettings(onDisk, original, [
    ...settingsAmong(onDisk, files),
    ...(named ? [named] : []),
  ]);
  const changed = filesDiffering(usable.before, usable.after);
  const settings = settingsAmong(onDisk, changed);
  const moved = movedAmong(snapshots, usable, settings);
  const edited = settings.filter((file) => !moved.includes(file));

  const readers = readersAround(snapshots.open(usable.before), changed);
  const after = sourceOf(usable.after);
  const needed = readers
    .filter(({ config }) => !moved.includes(config.file ?? ''))
    .flatMap((reader) => filesNeededBy(reader, after))
    .filter((file) => changed.includes(file));
  const fair = restoring({ ...usable, restored: [] }, [...edited, ...needed]);
  const weakened = weakenedFiles(snapshots, fair, readers);
  return weakened.length > 0 ? [fair, restoring(fair, weakened)] : [fair];
}

/** Says why the settings that a change brings could not be used, if they could not. */
export function whyUnusable(
  snapshots: Snapshots,
  { before, after }: Change,
  restored: string[],
): string | undefined {
  const changed = filesDiffering(before, after).filter((file) => restored.includes(file));
  try {
    for (const file of changed) {
      const projects = snapshots.open(after);
      const { source } = projects;
      if (isSettingsName(basename(file)) && source.kind(file) !== 'missing')
        readSettings(projects, source, file);
      void projects.readerAtFolder(dirname(file)).project;
    }
    return undefined;
  } catch (error) {
    if (isUsageError(error)) return error.message;
    throw error;
  }
}
