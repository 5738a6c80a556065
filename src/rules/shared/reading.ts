import type { Run } from '../../model/run.js';
import type { Statement } from '../../model/statement.js';
import { statementOf, statementsOf } from '../../queries/statements.js';

/**
 * Returns the statement that shows that the participant could read its artifact. That is the
 * `path_readability_evidence` field, or else the participant's word that it received it.
 */
export const evidenceOfReading = (run: Run): Statement | undefined =>
  statementOf(run, 'path_readability_evidence') ??
  statementsOf(run, 'canonical_artifact_received').find(
    ({ value, againstOnly }) => value === 'true' && !againstOnly,
  );
