import type { Evidence, NamedFile, Run } from '../model/run.js';
import type { Statement, WrittenPath } from '../model/statement.js';
import { statementOf, statementsOf } from '../queries/statements.js';
import { UNREGISTERED } from './artifact-names.js';
import type { LoadedProject } from './load-project.js';

type Binding = Pick<Run, 'artifact' | 'artifactIdentities' | 'otherArtifactLoaded'>;

/** Returns the paths that the records say the participant loaded as its artifact. */
const loadedPathsOf = (evidence: Evidence): WrittenPath[] =>
  statementsOf(evidence, 'canonical_artifact_received')
    .filter(({ value }) => value === 'true')
    .flatMap(({ paths }) => paths ?? []);

const isAmongInputs = ({ text }: WrittenPath, inputs: NamedFile[]): boolean =>
  inputs.some(({ written }) => written.text.endsWith(text) || text.endsWith(written.text));

/** Works out which artifact each path in a run's records names, and which one was loaded. */
export function artifactBindingOf(
  evidence: Evidence,
  inputs: NamedFile[],
  { project, artifacts }: LoadedProject,
): Binding {
  const { names } = artifacts;
  const registered = project.artifacts.get(evidence.participantId ?? '');
  const isRegistered = (readings: string[]): boolean =>
    registered !== undefined &&
    readings.some((path) => names.namesArtifact(path, registered.identity, evidence.path));

  // A path may be read in several ways, and a reading that the registry knows is preferred.
  const identityOf = ({ value, paths }: Statement): string => {
    const readings = [value, ...(paths?.[0]?.otherwise ?? [])];
    if (registered && isRegistered(readings)) return registered.identity;
    const identities = readings.map((path) => names.identityOf(path, evidence.path));
    return identities.find((each) => !each.startsWith(UNREGISTERED)) ?? identities[0] ?? '';
  };
  const artifactIdentities = new Map<Statement, string>();
  for (const statement of statementsOf(evidence, 'canonical_artifact_path'))
    artifactIdentities.set(statement, identityOf(statement));

  const loaded = loadedPathsOf(evidence);
  const loadedOwn =
    !registered || loaded.some(({ text, otherwise }) => isRegistered([text, ...otherwise]));
  // The run's own path decides only in a project that has no registry.
  const own = project.registry ? undefined : statementOf(evidence, 'canonical_artifact_path');
  return {
    artifact: own ? artifacts.load(own.value, evidence.path) : registered,
    artifactIdentities,
    otherArtifactLoaded: loadedOwn
      ? undefined
      : loaded.find((path) => !isAmongInputs(path, inputs)),
  };
}
