import { type Field, REQUIRED_FIELDS } from '../../model/fields.js';
import type { Run } from '../../model/run.js';
import { MIN_PASTED_SHARE } from '../../queries/artifact-version.js';
import { isPasteMode, isSynthesis } from '../../queries/run-kinds.js';
import { statementOf } from '../../queries/statements.js';

/** A paste that holds the artifact shows it as well as its path would, and so does a native agent's registered name. */
function showsArtifactOtherwise(run: Run): boolean {
  if (run.mode === 'native_agent_id') return run.registered !== undefined;
  return isPasteMode(run.mode) && (run.promptUse?.pastedShare() ?? 0) >= MIN_PASTED_SHARE;
}

/** The facts without which no other check can start, and which no record shows. */
export function missingFactsOf(run: Run): Field[] {
  return REQUIRED_FIELDS.filter((field) => {
    if (statementOf(run, field)) return false;
    if (field === 'participant_id') return !isSynthesis(run);
    return (
      field !== 'canonical_artifact_path' || !(isSynthesis(run) || showsArtifactOtherwise(run))
    );
  });
}
