import type { Glossary } from '../evidence/text/glossary.js';
import type { Corroboration } from '../model/corroboration.js';
import { isOperatorWork } from '../queries/run-kinds.js';
import type { LoadedRun } from '../workspace/load-run.js';
import type { FileSource } from '../workspace/source.js';
import { withoutCarrier } from './checks/carrier.js';
import { notOperator } from './checks/not-operator.js';
import { statusOf } from './checks/outcomes.js';
import { Claims } from './claims.js';
import { carrierIdsOf, findCarrier } from './find-carrier.js';
import type { Library } from './library.js';
import { operatorsOf } from './relatives.js';

/** This is what it takes to check the runs of one project. */
export interface Inquiry {
  library: Library;
  /** ccpelint was called from these threads. */
  callers: readonly string[];
  root: string;
  source: FileSource;
  glossary: Glossary;
}

/** Checks a run against the transcripts of its carrier and its operator. */
export function corroborate(inquiry: Inquiry, run: LoadedRun): Corroboration {
  const { library, callers, root, source, glossary } = inquiry;
  const { output } = run;
  const exempt = (reason: string): Corroboration => ({
    status: 'unverified',
    checks: withoutCarrier(reason).checks,
  });
  if (isOperatorWork(run) || run.skill)
    return exempt("A skill or a synthesis is the operator's own work.");
  if (!output || output.reply.nonReply || run.declaredVerdict !== undefined)
    return exempt('The run has no result to check.');

  const claims = new Claims(run, output, glossary, source);
  const operators = operatorsOf(library, run, callers);
  const carrier = findCarrier(library, claims, operators, root);
  const operatorCheck = notOperator(library, claims, [
    ...new Set([...operators, ...(carrier.parent ? [carrier.parent] : [])]),
  ]);
  const checks = { ...carrier.checks, ...(operatorCheck && { notOperator: operatorCheck }) };
  const isProven = carrier.isAuthor && checks.separate.result === 'passed';
  return {
    status: statusOf(checks),
    checks,
    place: carrier.place ?? carrierIdsOf(run)[0]?.place ?? output.reply.place,
    carrierId: isProven ? carrier.id : undefined,
  };
}
