// A report is never written over a file that ccpelint reads.
import { UsageError } from '../common/errors.js';
import { basename, child, dirname, isWithin } from '../common/paths.js';
import { BASELINE_FILE, CONFIG_FILE, POLICY_FILE, REGISTRY_NAME } from '../model/vocabulary.js';
import { isArtifactFile, roleOfFile } from '../queries/file-names.js';
import { disk } from '../workspace/disk.js';
import { fileIdOf, finalTargetOf } from '../workspace/file-identity.js';
import { expandGlob } from '../workspace/globs.js';
import { isReadInRun, runHolding } from '../workspace/other-files.js';
import type { OpenProjects } from './open-projects.js';
import type { ProjectReader } from './project-reader.js';

function isEvidenceName(name: string): boolean {
  if (roleOfFile(name) || REGISTRY_NAME.test(name) || isArtifactFile(name)) return true;
  return [CONFIG_FILE, BASELINE_FILE, POLICY_FILE].some((each) =>
    name.toLowerCase().endsWith(each),
  );
}

/** Yields the files that a lint of a project reads, and those that its runs were given. */
function* filesReadIn(projects: OpenProjects, reader: ProjectReader): Generator<string> {
  yield* reader.projectFiles;
  yield child(reader.root, BASELINE_FILE);
  for (const { path, entries } of reader.runFolders.values()) {
    for (const { name } of entries) if (isReadInRun(name)) yield child(path, name);
  }
  for (const path of [...projects.pathsNamedByRuns(reader), ...(reader.transcriptFolders ?? [])]) {
    if (disk.kind(path) !== 'folder') yield path;
    // Reports must go somewhere, so a run that was given the whole project does not claim it all.
    else if (!isWithin(path, reader.root)) yield* expandGlob(disk, path, '**');
  }
}

function reasonAgainst(projects: OpenProjects, roots: string[], file: string): string | undefined {
  const { show } = projects;
  const target = finalTargetOf(file);
  const named = [file, target].find((path) => isEvidenceName(basename(path)));
  if (named) return `ccpelint reads ${show(named)}`;
  const run = runHolding(disk, target);
  if (run) return `ccpelint reads it as part of the run ${show(run)}`;
  if (disk.kind(target) !== 'file') return undefined;

  const readers = new Set(roots.map((root) => projects.readerAtFolder(root)));
  for (const folder of [projects.environment.cwd, dirname(target)]) {
    const reader = projects.readerAtFolder(folder);
    if (reader.folder.registryFile) readers.add(reader);
  }
  const id = fileIdOf(target);
  for (const reader of readers) {
    for (const path of filesReadIn(projects, reader))
      if (fileIdOf(path) === id) return `ccpelint reads ${show(path)}`;
  }
  return undefined;
}

/** `roots` are the projects that were linted. Those around the caller and the file count too. */
export function refuseToOverwrite(projects: OpenProjects, roots: string[], file: string): void {
  const reason = reasonAgainst(projects, roots, file);
  if (reason)
    throw new UsageError(`A report is never written to ${projects.show(file)}, since ${reason}.`);
}
