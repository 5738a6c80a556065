// `show` gives this account of what a verdict rests on, and of what was not understood.
import { compareText } from '../common/text.js';
import { countedFactsOf, shownValue } from '../engine/facts.js';
import { judgedRunAt } from '../engine/judge.js';
import { reasonNotCounted } from '../evidence/run/nearest.js';
import type { Fact, ReceiptAccount, RunAccount, UncountedLine } from '../model/answers.js';
import { CARRIER_ID_FIELDS, FIELDS, type Field } from '../model/fields.js';
import type { ShowPath } from '../model/place.js';
import type { Run } from '../model/run.js';
import type { Reliance } from '../session/reliance.js';
import { resultOf, withShownFile } from './results.js';

/** A verdict can rest on these facts. They stand in the order in which an auditor asks. */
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

function decidingFactsOf(run: Run): Fact[] {
  const facts = countedFactsOf(run);
  return DECIDING_FIELDS.flatMap((field) => facts.filter((fact) => fact.field === field));
}

function uncountedLinesOf({ records }: Run): UncountedLine[] {
  const lines: UncountedLine[] = [];
  for (const record of records) {
    for (const statement of [...record.statements.values()].flat()) {
      const { field, text, place } = statement;
      if (!DECIDING_FIELDS.includes(field) || FIELDS[field].kind === 'paths') continue;
      const reason = reasonNotCounted(statement);
      if (reason && reason !== 'blank')
        lines.push({ field, text: shownValue(text), reason, ...place });
    }
    for (const { label, value, place, isUnknown } of record.otherPairs()) {
      if (!isUnknown) continue;
      const text = shownValue(`${label}: ${value}`);
      lines.push({ field: null, text, reason: 'unknown-label', ...place });
    }
  }
  return lines.sort((one, other) => compareText(one.file, other.file) || one.line - other.line);
}

function receiptAccountOf({ receipt }: Run): ReceiptAccount | null {
  if (!receipt) return null;
  const { recordedAt, late, earlierTurns, materials } = receipt.predicate;
  const digests = [...receipt.subject, ...materials]
    .map(({ name, digest, annotations }) => ({ role: annotations.role, name, ...digest }))
    .filter(({ role }) => role !== 'input');
  return { recordedAt, late, turns: earlierTurns.length + 1, digests };
}

export function accountOf(run: Run, reliance: Reliance, show: ShowPath): RunAccount {
  const { tree, lineage } = reliance.judgement;
  const judged = judgedRunAt(reliance.judgement, run.path);
  const { summary } = judged;
  const dependents = tree.runs.filter((other) => lineage.restsOn(other).includes(summary));
  const inputVersions = [...reliance.freshnessOf(summary).states].map(
    ([{ path, sha256 = null, rewrittenTo }, state]) => ({
      path: show(path),
      sha256,
      rewrittenTo,
      state,
    }),
  );
  return {
    version: 1,
    ...resultOf(judged, reliance, show),
    facts: decidingFactsOf(run).map((fact) => withShownFile(fact, show)),
    notUnderstood: uncountedLinesOf(run).map((line) => withShownFile(line, show)),
    inputVersions,
    receipt: receiptAccountOf(run),
    restsOn: lineage.restsOn(summary).map(({ path }) => show(path)),
    restedOnBy: dependents.map(({ path }) => show(path)),
  };
}
