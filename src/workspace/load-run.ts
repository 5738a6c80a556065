import { claimsOf } from '../model/claims.js';
import type { Field } from '../model/fields.js';
import type { Statement, WrittenPath } from '../model/record.js';
import { type Run, type RunClaims, firstSaid, isSynthesis, said } from '../model/run.js';
import type { Discovery, RunFolder } from './discovery.js';
import type { LoadedProject } from './load-project.js';
import { NamedFiles } from './named-files.js';
import { readRun } from './read-run.js';
import type { FileSource } from './source.js';

/** The paths under some fields, each once however many records repeat it. */
function pathsUnder(claims: RunClaims, ...fields: Field[]): WrittenPath[] {
  const paths = new Map<string, WrittenPath>();
  for (const statement of fields.flatMap((field) => said(claims, field))) {
    for (const path of statement.againstOnly ? [] : (statement.paths ?? []))
      if (!paths.has(path.text)) paths.set(path.text, path);
  }
  return [...paths.values()];
}

function returnsInto(claims: RunClaims, files: NamedFiles): Run['returnsInto'] {
  for (const written of pathsUnder(claims, 'returned_output_path')) {
    const folder = files.otherRunAt(written);
    if (folder) return { folder, place: written.place };
  }
  return undefined;
}

/** Reads a run and looks up what it names, so that the rules need no files. */
export function loadRun(source: FileSource, loaded: LoadedProject, discovery: Discovery, folder: RunFolder): Run {
  const { project, artifacts, checkOwnSchemas, corroborate } = loaded;
  const claims = claimsOf(readRun(source, folder));
  // In Markdown `__name__` is a bold `name`, unless that is how the registry spells it.
  const underscored = `__${claims.participantId}__`;
  if (
    project.registry?.participants.has(underscored) &&
    firstSaid(claims, 'participant_id')!.text.includes(underscored)
  )
    claims.participantId = underscored;
  const files = new NamedFiles(source, loaded, discovery, folder, isSynthesis(claims));

  const artifactIdentities = new Map<Statement, string>();
  for (const statement of said(claims, 'canonical_artifact_path')) {
    const readings = [statement.value, ...(statement.paths?.[0]?.otherwise ?? [])].map((path) =>
      artifacts.names.identityOf(path, folder.path),
    );
    artifactIdentities.set(
      statement,
      readings.find((identity) => !identity.startsWith('unregistered:')) ?? readings[0]!,
    );
  }
  const registered = project.registry?.participants.get(claims.participantId ?? '');
  const ownArtifact = project.registry ? undefined : firstSaid(claims, 'canonical_artifact_path');
  const knowledgeBase = firstSaid(claims, 'knowledge_base_path');
  const planning = claims.turns.filter(({ type }) => type === 'planning_turn');

  const run: Run = Object.assign(claims, {
    registered,
    participantType:
      registered?.settings.get('canonical_artifact_type')?.value ?? firstSaid(claims, 'participant_type')?.value,
    artifact: ownArtifact
      ? artifacts.load(ownArtifact.value, folder.path)
      : project.artifacts.get(claims.participantId ?? ''),
    artifactIdentities,
    inputs: pathsUnder(claims, 'input_files', 'task_input', 'files_read').flatMap((path) => files.expand(path)),
    context: pathsUnder(claims, 'context_files').flatMap((path) => files.expand(path)),
    knowledgeBase:
      knowledgeBase &&
      files.find(
        knowledgeBase.paths?.[0] ?? {
          ...knowledgeBase,
          text: knowledgeBase.value,
          otherwise: [],
          certain: false,
          context: '',
        },
      ),
    turnOutputs: claims.turns.flatMap(({ outputs }) => outputs.map((path) => files.find(path))),
    cited: planning.flatMap(({ references }) => references.map((path) => files.find(path))),
    returnsInto: returnsInto(claims, files),
    ownSchemaFaults: checkOwnSchemas ? claims.records.flatMap(checkOwnSchemas) : [],
  });
  if (corroborate) {
    const identity = project.artifacts.get(run.participantId ?? '')?.identity ?? [...artifactIdentities.values()][0];
    run.corroboration = corroborate({ run, isArtifact: (path) => artifacts.names.identityOf(path) === identity });
  }
  return run;
}
