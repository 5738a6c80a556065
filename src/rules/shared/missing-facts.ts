import { type Field, REQUIRED_FIELDS } from '../../model/fields.js';
import type { Run } from '../../model/run.js';
import { MIN_PASTED_SHARE } from '../../queries/artifact-version.js';
import { isPasteMode, isSynthesis } from '../../queries/run-kinds.js';
import { statementOf } from '../../queries/statements.js';

/** Pasting the artifact, or naming a registered native agent, does as well as giving its path. */
function showsArtifactOtherwise(run: Run): boolean {
  if (run.mode === 'native_agent_id') return run.registered !== undefined;
  return isPasteMode(run.mode) && (run.promptUse?.pastedShare() ?? 0) >= MIN_PASTED_SHARE;
}

/** Returns the facts that the other checks start from and that no record shows. */
export function missingFactsOf(run: Run): Field[] {
  return REQUIRED_FIELDS.filter((field) => {
    if (statementOf(run, field)) return false;
    if (field === 'participant_id') return !isSynthesis(run);
    if (field === 'canonical_artifact_path')
      return !isSynthesis(run) && !showsArtifactOtherwise(run);
    return true;
  });
}
