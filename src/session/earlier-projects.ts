// A change can also escape its check through the files that the settings and the registry name.
import { unlessUnusable } from '../common/errors.js';
import { dirname, resolve } from '../common/paths.js';
import type { Project } from '../model/project.js';
import { schemaFilesOf } from '../workspace/config.js';
import { filesDiffering, sourceOf, withFilesOf } from '../workspace/git/snapshot.js';
import type { FileSource } from '../workspace/source.js';
import type { FairChange } from './earlier-settings.js';
import type { OpenProjects } from './open-projects.js';
import type { ProjectReader } from './project-reader.js';
import type { Snapshots } from './snapshots.js';

/** Puts back those of some files that a change edits. */
function restoring(change: FairChange, files: string[]): FairChange {
  const { before, after, restored } = change;
  const edited = files.filter((file) => before.get(file)?.hash !== after.get(file)?.hash);
  if (edited.length === 0) return change;
  return {
    ...change,
    after: withFilesOf(after, before, edited),
    restored: [...restored, ...edited],
  };
}

function readersAround(projects: OpenProjects, files: string[]): ProjectReader[] {
  const folders = [...new Set(files.map(dirname))];
  const readers = folders.map((folder) => unlessUnusable(() => projects.readerAtFolder(folder)));
  return [...new Set(readers)].filter((reader) => reader !== undefined);
}

/** Returns what an earlier config cannot do without: its schemas, and its registry if that left. */
function filesNeededBy({ config }: ProjectReader, after: FileSource): string[] {
  if (config.file !== undefined && after.kind(config.file) === 'missing') return [];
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

/**
 * A registry grows with the runs, so its new state counts. A change that weakens it is returned
 * twice, the second time with the earlier registry and artifacts.
 */
export function withEarlierProjects(snapshots: Snapshots, change: FairChange): FairChange[] {
  const files = filesDiffering(change.before, change.after);
  const earlier = readersAround(snapshots.open(change.before), files);
  const after = sourceOf(change.after);
  const fair = restoring(
    change,
    earlier.flatMap((reader) => filesNeededBy(reader, after)),
  );

  const projects = snapshots.open(fair.after);
  const weakened = earlier.filter((reader) =>
    unlessUnusable(() => isWeakened(reader.project, projects.readerAtFolder(reader.root).project)),
  );
  const stricter = restoring(
    fair,
    weakened.flatMap(({ projectFiles }) => projectFiles),
  );
  return stricter === fair ? [fair] : [fair, stricter];
}
