import { UsageError } from '../common/errors.js';
import { listOf } from '../common/text.js';
import type { Artifact, Registry } from '../model/project.js';
import { BLOCKED_MISSING_ARTIFACT } from '../model/vocabulary.js';
import type { OpenProjects } from '../session/open-projects.js';
import { fileIdOf } from '../workspace/file-identity.js';
import { readText } from '../workspace/read-text.js';
import { writingFile } from '../workspace/write.js';
import { safeName, writtenPath } from './names.js';
import type { RegisterOptions, Registered } from './options.js';
import { projectHere } from './project-here.js';
import { type RegistryChanges, VERSION_KEY, withChanges } from './registry-edits.js';
import { entryOf, idOf } from './registry-entry.js';

/** This maps each participant to the id of its artifact's file, where that is on this machine. */
type Bindings = Map<string, string | undefined>;

function artifactsAt(projects: OpenProjects, named: readonly string[]): Artifact[] {
  const { paths, environment } = projects;
  const { reader } = projectHere(projects);
  const files = [named].flat().flatMap((path) => {
    const inProject = reader.locate(path, [environment.cwd]);
    return path && inProject.state === 'found' ? inProject.path : paths.targetsOf(path);
  });
  return files.map((file) => {
    const artifact = reader.readArtifact(file);
    if (artifact.text !== undefined) return artifact;
    const reason = artifact.reason ?? 'cannot be read';
    throw new UsageError(`${BLOCKED_MISSING_ARTIFACT}: ${paths.show(file)} ${reason}.`);
  });
}

function bindingsOf(projects: OpenProjects): Bindings {
  const { reader, registry } = projectHere(projects);
  const bindings: Bindings = new Map();
  for (const id of registry.participants.keys()) {
    const artifact = reader.project.artifacts.get(id);
    const isHere = artifact?.state === 'found';
    bindings.set(id, isHere ? fileIdOf(artifact.path) : undefined);
  }
  return bindings;
}

/** Two ids for one artifact would let one reviewer count as two, so that must be asked for. */
function requireFreeId(id: string, holders: string[], bindings: Bindings, shared?: boolean): void {
  if (bindings.has(id))
    throw new UsageError(
      `${id} is already bound to another artifact. Choose another id with --id.`,
    );
  if (holders.length === 0 || shared) return;
  throw new UsageError(
    `That artifact is already registered as ${listOf(holders)}. ` +
      `If ${id} is meant to be a second participant with the same artifact, give --shared.`,
  );
}

/** Returns the version that the artifact declares, if the entry gives another. */
function newVersionFor(registry: Registry, id: string, { version }: Artifact): string | undefined {
  const registered = registry.participants.get(id)?.settings.get(VERSION_KEY)?.value;
  return registered === undefined || registered === version ? undefined : version;
}

function changesFor(
  projects: OpenProjects,
  artifacts: Artifact[],
  options: RegisterOptions,
): RegistryChanges & { registered: Registered[] } {
  const { reader, registry } = projectHere(projects);
  const bindings = bindingsOf(projects);
  const entries = new Map<string, object>();
  const versions = new Map<string, string>();
  const registered: Registered[] = [];
  for (const artifact of artifacts) {
    const path = writtenPath(reader, artifact.path);
    const fileId = fileIdOf(artifact.path);
    const holders = [...bindings.keys()].filter((id) => bindings.get(id) === fileId);
    const meant = holders.filter((id) => id === (options.id ?? id));
    for (const id of meant) {
      const newVersion = newVersionFor(registry, id, artifact);
      if (newVersion) versions.set(id, newVersion);
      registered.push({ id, path, added: false, ...(newVersion && { newVersion }) });
    }
    if (meant.length > 0) continue;

    const id = safeName('participant id', options.id ?? idOf(artifact), '--id');
    requireFreeId(id, holders, bindings, options.shared);
    entries.set(id, entryOf(id, path, artifact, options.type));
    bindings.set(id, fileId);
    registered.push({ id, path, added: true });
  }
  return { entries, versions, registered };
}

export function registerArtifacts(
  projects: OpenProjects,
  named: readonly string[],
  options: RegisterOptions,
): Registered[] {
  const artifacts = artifactsAt(projects, named);
  if (options.id !== undefined && artifacts.length > 1)
    throw new UsageError('--id names one participant, so give one artifact with it.');

  const { source, show } = projects;
  const { file } = projectHere(projects).registry;
  return writingFile(file, (staging) => {
    const now = projects.after([file], source);
    const { registered, ...changes } = changesFor(now, artifacts, options);
    if (changes.entries.size + changes.versions.size > 0)
      staging.replaceText(file, withChanges(readText(source, file), show(file), changes));
    return registered;
  });
}
