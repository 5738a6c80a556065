import type { Run } from '../../model/run.js';
import type { Statement } from '../../model/statement.js';
import { statementOf, statementsOf } from '../../queries/statements.js';

/** The statement that shows that the participant could read its artifact: the field, or else the reply's own account. */
export const evidenceOfReading = (run: Run): Statement | undefined =>
  statementOf(run, 'path_readability_evidence') ??
  statementsOf(run, 'canonical_artifact_received').find(
    ({ value, againstOnly }) => value === 'true' && !againstOnly,
  );
