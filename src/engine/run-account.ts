// What a run's verdict rests on, and what in its records was not understood.
import { compareText, shortened } from '../common/text.js';
import { reasonNotCounted } from '../evidence/run/nearest.js';
import type { Fact, UncountedLine } from '../model/answers.js';
import { CARRIER_ID_FIELDS, FIELDS, type Field } from '../model/fields.js';
import type { Run } from '../model/run.js';
import type { Statement } from '../model/statement.js';
import { isSynthesis } from '../queries/run-kinds.js';

const MAX_VALUE_LENGTH = 200;

/** The facts that a verdict can rest on, in the order in which an auditor asks for them. */
const DECIDING_FIELDS: readonly (Field | 'reply')[] = [
  'participant_id',
  'run_id',
  'canonical_artifact_path',
  'canonical_artifact_version',
  'invocation_mode',
  'carrier_type',
  ...CARRIER_ID_FIELDS,
  'native_agent_id',
  'orchestrator_thread_id',
  'source',
  'carrier_launched',
  'result_author',
  'path_readability_evidence',
  'canonical_artifact_received',
  'source_material_received',
  'persistent_required',
  'persistent_available',
  'execution_status',
  'simulation_only',
  'input_files',
  'task_input',
  'procedure_steps_completed',
  'validation_checks',
  'reply',
];

const factOf = ({ field, value, basis, place, paths }: Statement): Fact => ({
  field,
  value: shortened(
    field === 'input_files' && paths?.length ? paths.map(({ text }) => text).join(', ') : value,
    MAX_VALUE_LENGTH,
  ),
  basis,
  ...place,
});

/** Each value of each field once, at the place that counts most. */
export function countedFactsOf(run: Run): Fact[] {
  const facts: Fact[] = [];
  for (const [field, all] of run.statements) {
    // The packet's word on these was given before the launch, so the result's is shown where there is one.
    const isAfterLaunch =
      (field === 'simulation_only' && !isSynthesis(run)) || field === 'execution_status';
    const statements = isAfterLaunch
      ? all.toSorted(
          (one, other) => Number(one.origin === 'packet') - Number(other.origin === 'packet'),
        )
      : all;
    if (field === 'native_agent_id' && run.mode !== 'native_agent_id') continue;
    const values = new Set<string>();
    for (const fact of statements.map(factOf)) {
      if (!values.has(fact.value)) facts.push(fact);
      values.add(fact.value);
    }
  }
  const reply = run.output?.reply;
  const opening = reply?.lines.find(({ number }) => number === reply.place.line)?.text.trim();
  if (reply && opening && !reply.nonReply)
    facts.push({
      field: 'reply',
      value: shortened(opening, MAX_VALUE_LENGTH),
      basis: 'label',
      ...reply.place,
    });
  return facts;
}

export const decidingFactsAmong = (facts: Fact[]): Fact[] =>
  DECIDING_FIELDS.flatMap((field) => facts.filter((fact) => fact.field === field));

export function uncountedLinesOf({ records }: Run): UncountedLine[] {
  const lines: UncountedLine[] = [];
  for (const record of records) {
    for (const statement of [...record.statements.values()].flat()) {
      const { field, text, place } = statement;
      const reason = reasonNotCounted(statement);
      const isFact = DECIDING_FIELDS.includes(field) && FIELDS[field].kind !== 'paths';
      if (isFact && reason && reason !== 'blank')
        lines.push({ field, text: shortened(text, MAX_VALUE_LENGTH), reason, ...place });
    }
    for (const { label, value, place, isUnknown } of record.otherPairs()) {
      if (isUnknown)
        lines.push({
          field: null,
          text: shortened(`${label}: ${value}`, MAX_VALUE_LENGTH),
          reason: 'unknown-label',
          ...place,
        });
    }
  }
  return lines.sort((one, other) => compareText(one.file, other.file) || one.line - other.line);
}
