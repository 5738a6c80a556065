import { quote } from '../../common/text.js';
import { fileOf } from '../../messages/record-names.js';
import { CARRIER_ID_FIELDS, type Field } from '../../model/fields.js';
import type { FindingDraft } from '../../model/finding.js';
import type { Run } from '../../model/run.js';
import type { Statement } from '../../model/statement.js';
import { isAgentPath } from '../../queries/carrier-ids.js';
import { comparableMode } from '../../queries/run-kinds.js';
import { comparedStatements } from '../../queries/statements.js';
import { isSameName } from '../../queries/words.js';
import { type RunRule, related } from '../rule.js';
import { OWN_CHECK } from '../shared/basis.js';
import { MAX_QUOTED_PATH } from '../shared/limits.js';
import { RERUN_OR_BLOCK } from '../shared/remedies.js';

const COMPARED_FIELDS: readonly Field[] = [
  'project_id',
  'run_id',
  'participant_id',
  'canonical_artifact_path',
  'canonical_artifact_version',
  'invocation_mode',
  'carrier_type',
];

type Conflict = [earlier: Statement, later: Statement];

function agreeOn(
  field: Field,
  one: Statement,
  other: Statement,
  { artifactIdentities }: Run,
): boolean {
  if (field === 'canonical_artifact_path')
    return artifactIdentities.get(one) === artifactIdentities.get(other);
  if (field === 'invocation_mode') return comparableMode(one.value) === comparableMode(other.value);
  if (field === 'run_id' || field === 'project_id') return isSameName(one.value, other.value);
  return one.value === other.value;
}

function conflictIn(run: Run, field: Field): Conflict | undefined {
  let first: Statement | undefined;
  for (const statement of comparedStatements(run, field)) {
    if (field === 'canonical_artifact_version' && statement.value === 'current') continue;
    first ??= statement;
    if (!agreeOn(field, first, statement, run)) return [first, statement];
  }
  return undefined;
}

const agentIdIn = (ids: Statement[]): Statement | undefined =>
  ids.find(({ field }) => field === 'agent_id');

/**
 * Two records agree on the carrier if they share an id, or if one has only its agent path and the
 * other has its id. Where both have an `agent_id` of the same kind, that alone decides.
 */
function agreeOnCarrier(one: Statement[], other: Statement[]): boolean {
  const [agent, otherAgent] = [agentIdIn(one), agentIdIn(other)];
  if (agent && otherAgent && isAgentPath(agent.value) === isAgentPath(otherAgent.value))
    return agent.value === otherAgent.value;
  const isPathOnly = (ids: Statement[]): boolean => ids.every(({ value }) => isAgentPath(value));
  return (
    isPathOnly(one) !== isPathOnly(other) ||
    one.some(({ value }) => other.some((each) => each.value === value))
  );
}

/** One record may give several ids, but no field may have two paths or two plain ids. */
function conflictWithinRecord(ids: Statement[]): Conflict | undefined {
  for (const first of ids) {
    const isSameKind = (id: Statement): boolean =>
      id.field === first.field && isAgentPath(id.value) === isAgentPath(first.value);
    const other = ids.find((id) => isSameKind(id) && id.value !== first.value);
    if (other) return [first, other];
  }
  return undefined;
}

function carrierConflict(run: Run): Conflict | undefined {
  const all = CARRIER_ID_FIELDS.flatMap((field) => comparedStatements(run, field)).filter(
    ({ basis }) => basis === 'label',
  );
  if (all.every(({ value }) => value === all[0]?.value)) return undefined;

  const earlierRecords: Statement[][] = [];
  for (const record of run.records) {
    const ids = all.filter(({ place }) => place.file === record.file);
    const conflict = conflictWithinRecord(ids);
    if (conflict) return conflict;
    const [own] = ids;
    if (!own) continue;
    const [earlier] = earlierRecords.find((each) => !agreeOnCarrier(each, ids)) ?? [];
    if (earlier) return [earlier, own];
    earlierRecords.push(ids);
  }
  return undefined;
}

const conflictFinding = ([earlier, later]: Conflict): FindingDraft => ({
  place: later.place,
  message:
    `${later.field} is ${quote(later.value, MAX_QUOTED_PATH)} here, ` +
    `but ${fileOf(earlier)} gives ${quote(earlier.value, MAX_QUOTED_PATH)}.`,
  related: [related(earlier.place, `${earlier.field} is ${quote(earlier.value)}`)],
  about: [later.field],
});

export const fieldConflict: RunRule = {
  id: 'field-conflict',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  summary:
    'One record gives two values for the project, run, participant, artifact, version, mode, ' +
    'carrier type or carrier id, or two records disagree on one.',
  basis: [OWN_CHECK],
  why:
    'Records that disagree are not about the same invocation. ' +
    'Most often an output was taken from another run.',
  remedy: `Making the values match would not make the run real. ${RERUN_OR_BLOCK}`,
  examples: [
    { title: 'The output of another run', output: { run_id: 'r0' } },
    {
      title: 'Another thread answered',
      output: { thread_id: '019f52e8-04bd-7a63-8f1c-97b3e6d5a042' },
    },
    {
      title: 'The same artifact, spelled for Windows',
      passes: true,
      output: { canonical_artifact_path: 'C:\\work\\CCPE-System\\agents\\lite\\critic.prompt.md' },
    },
  ],
  check: (run) =>
    [...COMPARED_FIELDS.map((field) => conflictIn(run, field)), carrierConflict(run)]
      .filter((conflict) => conflict !== undefined)
      .map(conflictFinding),
  checklist: { fails: ['participant', 'artifact', 'mode', 'carrier-type'] },
  baseline: { isItemised: true },
};
