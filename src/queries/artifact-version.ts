// These functions tell which artifact a run used, and whether it is still that version.
import type { Artifact, Setting } from '../model/project.js';
import type { Run } from '../model/run.js';
import type { Statement } from '../model/statement.js';
import { isPasteMode } from './run-kinds.js';
import { statementOf, statementsOf } from './statements.js';

/** A prompt that holds a smaller share of the artifact's text has not pasted it. */
export const MIN_PASTED_SHARE = 0.5;

const HASH_PREFIX_OR_ELLIPSIS = /^sha-?256[:=-]|(?:…|\.\.\.)$/g;
const WHOLE_HASH = /^[0-9a-f]{64}$/;
const MIN_HASH_DIGITS = 7;

/** Returns the paths by which a prompt may name the run's artifact. */
export const artifactPathsOf = (run: Run): string[] =>
  [
    statementOf(run, 'canonical_artifact_path')?.value,
    run.registered?.settings.get('canonical_artifact_path')?.value,
  ].filter((path) => path !== undefined);

/** Tells whether the prompt must hold the artifact. A handoff may name a file to attach instead. */
export const mustBePasted = ({ promptUse, mode }: Run): boolean =>
  promptUse !== undefined &&
  isPasteMode(mode) &&
  (mode === 'full_prompt_paste' || !promptUse.namesArtifact);

const isConcrete = (version: string | undefined): version is string =>
  version !== undefined && version !== 'current';

/**
 * Returns the version that a run used. The registry's version (`registered`) and the artifact's
 * own (`present`) are returned only if they differ from it.
 */
export function versionsOf(run: Run): { used?: Statement; registered?: Setting; present?: string } {
  const used = statementsOf(run, 'canonical_artifact_version').find(
    ({ value, basis }) => isConcrete(value) && basis === 'label',
  );
  const differs = (version: string | undefined): boolean =>
    used !== undefined && isConcrete(version) && version !== used.value;
  const registered = run.registered?.settings.get('canonical_artifact_version');
  const present = run.artifact?.version;
  return {
    used,
    registered: differs(registered?.value) ? registered : undefined,
    present: differs(present) ? present : undefined,
  };
}

const digitsOf = (hash: string): string => hash.toLowerCase().replace(HASH_PREFIX_OR_ELLIPSIS, '');

export function hashMatches(hash: string, artifact: Artifact): boolean {
  const digits = digitsOf(hash);
  return (
    digits.length >= MIN_HASH_DIGITS && artifact.hashes().some((each) => each.startsWith(digits))
  );
}

export const recordedHashOf = (run: Run): string =>
  digitsOf(statementOf(run, 'canonical_artifact_sha256')?.value ?? '');

export const isPinnedByHash = (run: Run): boolean => WHOLE_HASH.test(recordedHashOf(run));

/** Returns the artifact's body, if it was found and is still the version that the run used. */
export function bodyAsUsed(run: Run): string | undefined {
  const { artifact } = run;
  if (artifact?.body === undefined) return undefined;
  if (isPinnedByHash(run))
    return hashMatches(recordedHashOf(run), artifact) ? artifact.body : undefined;
  const { registered, present } = versionsOf(run);
  const otherVersion = isConcrete(artifact.version) ? present : registered;
  return otherVersion === undefined ? artifact.body : undefined;
}
