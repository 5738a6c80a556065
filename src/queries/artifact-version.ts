// Which artifact a run used, and whether it is still that version.
import type { Artifact, Setting } from '../model/project.js';
import type { Run } from '../model/run.js';
import type { Statement } from '../model/statement.js';
import { isPasteMode } from './run-kinds.js';
import { statementOf, statementsOf } from './statements.js';

/** A prompt that holds less than this has not pasted the artifact. */
export const MIN_PASTED_SHARE = 0.5;

/** The paths by which a prompt may name the run's artifact. */
export const artifactPathsOf = (run: Run): string[] =>
  [
    statementOf(run, 'canonical_artifact_path')?.value,
    run.registered?.settings.get('canonical_artifact_path')?.value,
  ].filter((path) => path !== undefined);

/** Whether the artifact has to be in the prompt. A handoff may name the file for a person to attach. */
export const mustBePasted = ({ promptUse, mode }: Run): boolean =>
  promptUse !== undefined &&
  isPasteMode(mode) &&
  (mode === 'full_prompt_paste' || !promptUse.namesArtifact);

const isConcrete = (version: string | undefined): version is string =>
  version !== undefined && version !== 'current';

/** The version that a run used, with each version of the registry or the artifact that differs from it. */
export function versionsOf(run: Run): { used?: Statement; registered?: Setting; present?: string } {
  const used = statementsOf(run, 'canonical_artifact_version').find(
    ({ value, basis }) => isConcrete(value) && basis === 'label',
  );
  const differs = (version: string | undefined): boolean =>
    used !== undefined && isConcrete(version) && version !== used.value;
  const registered = run.registered?.settings.get('canonical_artifact_version');
  return {
    used,
    registered: differs(registered?.value) ? registered : undefined,
    present: differs(run.artifact?.version) ? run.artifact!.version : undefined,
  };
}

const digitsOf = (hash: string): string =>
  hash.toLowerCase().replace(/^sha-?256[:=-]|(?:…|\.\.\.)$/g, '');

export const hashMatches = (hash: string, artifact: Artifact): boolean =>
  digitsOf(hash).length >= 7 && artifact.hashes().some((each) => each.startsWith(digitsOf(hash)));

/** The artifact's body, if it is here and is still the version that the run used. */
export function bodyAsUsed(run: Run): string | undefined {
  const { artifact } = run;
  if (artifact?.body === undefined) return undefined;
  const hash = statementOf(run, 'canonical_artifact_sha256')?.value ?? '';
  if (/^[0-9a-f]{64}$/.test(digitsOf(hash)))
    return hashMatches(hash, artifact) ? artifact.body : undefined;
  const { registered, present } = versionsOf(run);
  return (isConcrete(artifact.version) ? present : registered) === undefined
    ? artifact.body
    : undefined;
}
