// This file decides whether a run calls itself a simulation, or shows that nothing came back.
import type { OutputRecord, RunRecord } from '../../model/record.js';
import type { DeclaredVerdict, Evidence, RunFiles } from '../../model/run.js';
import { counts, statementWith, statementsIn } from '../../queries/statements.js';
import { opensWithStop } from '../records/markers.js';

const MAX_REASON_LINES = 8;
const MAX_REASON_LENGTH = 800;
const OPENS_WITH_BRACKET = /^[(（]/;

type Files = RunFiles & Pick<Evidence, 'statements' | 'resultFile'>;

function isLabelledSimulation(record: RunRecord | undefined, run: Files): boolean {
  if (!record?.labels.complete) return false;
  const denies = statementsIn(record, 'simulation_only').some(
    (each) => counts(each) && each.value === 'false' && each.basis === 'label',
  );
  const admission =
    statementWith(run, 'simulation_only', 'true') ??
    statementWith(run, 'execution_status', 'simulation_only') ??
    statementWith(run, 'result_author', 'operator');
  return !denies && (record.labels.opening ?? admission) !== undefined;
}

function onlyReportsStop({ stop, reply }: OutputRecord): boolean {
  if (!stop || reply.lines.length > MAX_REASON_LINES) return false;
  return reply.lines.reduce((length, line) => length + line.text.length, 0) <= MAX_REASON_LENGTH;
}

/**
 * Tells whether an output only holds the place of a reply. It does if it is a bare note in
 * brackets, or if it is a stub and another record says that the run stopped.
 */
function isKeptForLater({ reply, statements }: OutputRecord, { packet, notes }: Files): boolean {
  const hasStopped = [packet, ...notes].some((record) => record?.stop);
  // "Blocked: …" alone may be a reviewer's verdict.
  if (hasStopped && reply.lines.length === 1 && opensWithStop(reply.lines[0]?.text ?? ''))
    return true;
  if (reply.nonReply?.kind !== 'skeleton') return false;
  const isBareNote =
    statements.size === 0 && reply.lines.some(({ text }) => OPENS_WITH_BRACKET.test(text));
  return isBareNote || hasStopped;
}

export function declaredVerdictOf(run: Files): DeclaredVerdict | undefined {
  const { packet, prompt, output, skill, notes, hasUnreadableRecord } = run;
  const results = [output, skill].filter((record) => record !== undefined);
  const labelled = results.length > 0 || hasUnreadableRecord ? results : [packet];
  if (labelled.some((record) => isLabelledSimulation(record, run))) return 'simulation';

  const wasPrepared = (packet ?? prompt ?? notes.find((record) => record.stop)) !== undefined;
  const cameBack =
    skill !== undefined ||
    run.resultFile !== undefined ||
    (output !== undefined && !onlyReportsStop(output) && !isKeptForLater(output, run));
  const claimsReturn = statementWith(run, 'execution_status', 'returned') !== undefined;
  return wasPrepared && !cameBack && !hasUnreadableRecord && !claimsReturn ? 'blocked' : undefined;
}
