import { CARRIER_ID_FIELDS, type Field } from './fields.js';
import { type OutputRecord, type RunRecord, type Statement, given, statementsIn } from './record.js';
import type { RunClaims, RunFiles, Standing } from './run.js';
import { addTo } from './text.js';
import { type CarrierType, type Mode, meansReturned } from './vocabulary.js';

const MAX_REASON_LINES = 8;
const MAX_REASON_LENGTH = 800;

/** A person who is handed the prompt gets it pasted, so the two modes describe one run. */
export const comparableMode = (mode: string): string => (mode === 'manual_handoff' ? 'full_prompt_paste' : mode);

/** The statements that must agree. Later turns may differ from the run, unless only they say how it was carried. */
export function comparedStatements(said: Map<Field, Statement[]>, field: Field): Statement[] {
  const all = said.get(field) ?? [];
  const own = all.some(({ ofTurn }) => ofTurn) ? all.filter(({ ofTurn }) => !ofTurn) : all;
  return own.length === 0 && (field === 'invocation_mode' || field === 'carrier_type') ? all : own;
}

function agreed(
  said: Map<Field, Statement[]>,
  field: Field,
  comparable = (value: string): string => value,
): string | undefined {
  const statements = comparedStatements(said, field);
  const first = statements.find((statement) => !statement.againstOnly)?.value;
  if (first === undefined) return undefined;
  return statements.every(({ value }) => comparable(value) === comparable(first)) ? first : undefined;
}

const says = (record: RunRecord, field: Field, value: string): boolean =>
  statementsIn(record, field).some((statement) => statement.value === value);

function isLabelledSimulation(record: RunRecord): boolean {
  if (!record.labels.complete || says(record, 'simulation_only', 'false')) return false;
  return (
    record.labels.opening !== undefined ||
    says(record, 'simulation_only', 'true') ||
    says(record, 'execution_status', 'simulation_only')
  );
}

const claimsReturn = (record: RunRecord): boolean =>
  statementsIn(record, 'execution_status').some(({ value }) => value === 'returned' || meansReturned(value));

function onlyReportsStop({ stop, content }: OutputRecord): boolean {
  if (!stop || content.lines.length > MAX_REASON_LINES) return false;
  return content.lines.reduce((length, line) => length + line.text.length, 0) <= MAX_REASON_LENGTH;
}

function standingOf(files: RunFiles, records: RunRecord[]): Standing {
  const { packet, prompt, output, skill, notes } = files;
  const labelled = output || skill ? [output, skill] : files.hasUnreadableRecord ? [] : [packet];
  if (labelled.some((record) => record && isLabelledSimulation(record))) return 'simulation';

  const wasPrepared = packet ?? prompt ?? notes.find((record) => record.stop);
  const cameBack = skill ?? (output && !onlyReportsStop(output));
  return wasPrepared && !cameBack && !files.hasUnreadableRecord && !records.some(claimsReturn) ? 'blocked' : 'open';
}

/** Puts a run's records together. */
export function claimsOf(files: RunFiles): RunClaims {
  const records = [files.packet, files.skill, files.output, ...files.notes].filter((record) => record !== undefined);
  const said = new Map<Field, Statement[]>();
  for (const record of records) {
    for (const statements of record.statements.values()) {
      for (const statement of statements) if (statement.state === 'set') addTo(said, statement.field, statement);
    }
  }
  const standing = standingOf(files, records);
  // A word outside its list may stand for any other, so the run's mode or carrier is then not known.
  const agreedWord = (field: Field, comparable?: (value: string) => string): string | undefined =>
    records.some((record) => given(record, field)?.state === 'invalid') ? undefined : agreed(said, field, comparable);

  return Object.assign(files, {
    records,
    said,
    carrierStatements: ([] as Statement[]).concat(...CARRIER_ID_FIELDS.map((field) => said.get(field) ?? [])),
    hasResult: (files.output ?? files.skill) !== undefined,
    standing,
    stop: standing === 'blocked' ? records.find((record) => record.stop)?.stop : undefined,
    participantId: agreed(said, 'participant_id'),
    runId: agreed(said, 'run_id'),
    mode: agreedWord('invocation_mode', comparableMode) as Mode | undefined,
    carrierType: agreedWord('carrier_type') as CarrierType | undefined,
    turns: records.flatMap((record) => record.turns),
  });
}
