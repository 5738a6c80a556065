import type { Evidence, NamedFile, Run } from '../model/run.js';
import type { Statement, WrittenPath } from '../model/statement.js';
import { statementOf, statementsOf } from '../queries/statements.js';
import type { LoadedProject } from './load-project.js';

type Binding = Pick<Run, 'artifact' | 'artifactIdentities' | 'otherArtifactLoaded'>;

/** Which artifact each path in a run's records names, and which one the participant is said to have loaded. */
export function artifactBindingOf(
  evidence: Evidence,
  inputs: NamedFile[],
  { project, artifacts }: LoadedProject,
): Binding {
  const { names } = artifacts;
  const registered = project.artifacts.get(evidence.participantId ?? '');
  const isRegistered = (paths: string[]): boolean =>
    registered !== undefined &&
    paths.some((path) => names.namesArtifact(path, registered.identity, evidence.path));

  const artifactIdentities = new Map<Statement, string>();
  for (const statement of statementsOf(evidence, 'canonical_artifact_path')) {
    const paths = [statement.value, ...(statement.paths?.[0]?.otherwise ?? [])];
    const identities =
      registered && isRegistered(paths)
        ? [registered.identity]
        : paths.map((path) => names.identityOf(path, evidence.path));
    artifactIdentities.set(
      statement,
      identities.find((each) => !each.startsWith('unregistered:')) ?? identities[0] ?? '',
    );
  }

  const isInput = ({ text }: WrittenPath): boolean =>
    inputs.some(({ written }) => written.text.endsWith(text) || text.endsWith(written.text));
  const loaded = statementsOf(evidence, 'canonical_artifact_received').flatMap(
    ({ paths, value }) => (value === 'true' && paths) || [],
  );
  const loadedOwn =
    !registered || loaded.some(({ text, otherwise }) => isRegistered([text, ...otherwise]));
  const own = project.registry ? undefined : statementOf(evidence, 'canonical_artifact_path');
  return {
    artifact: own ? artifacts.load(own.value, evidence.path) : registered,
    artifactIdentities,
    otherArtifactLoaded: loadedOwn ? undefined : loaded.find((path) => !isInput(path)),
  };
}
