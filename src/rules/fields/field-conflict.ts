import { idsAmong, isAgentPath, isUuid, operatorIds } from '../../model/carriers.js';
import { comparableMode, comparedStatements } from '../../model/claims.js';
import { type Field, CARRIER_ID_FIELDS } from '../../model/fields.js';
import type { Statement } from '../../model/record.js';
import type { Run } from '../../model/run.js';
import { quote } from '../../model/text.js';
import { type RunRule, related } from '../rule.js';
import { OWN_CHECK } from '../shared/basis.js';
import { fileOf } from '../../messages/record-names.js';
import { RERUN_OR_BLOCK } from '../shared/remedies.js';

const COMPARED: readonly Field[] = [
  'project_id',
  'run_id',
  'participant_id',
  'canonical_artifact_path',
  'canonical_artifact_version',
  'invocation_mode',
  'carrier_type',
];

type Pair = [earlier: Statement, later: Statement];

function conflictIn(run: Run, field: Field): Pair | undefined {
  const comparable = (statement: Statement): string =>
    run.artifactIdentities.get(statement) ??
    (field === 'invocation_mode' ? comparableMode(statement.value) : statement.value);
  let first: Statement | undefined;
  for (const statement of comparedStatements(run.said, field)) {
    if (field === 'canonical_artifact_version' && statement.value === 'current') continue;
    first ??= statement;
    if (comparable(statement) !== comparable(first)) return [first, statement];
  }
  return undefined;
}

const agentIdIn = (ids: Statement[]): Statement | undefined => ids.find(({ field }) => field === 'agent_id');

/** A subagent may know only its parent's session, which then says nothing against the id that its parent recorded. */
function namesOnlyParent(run: Run, ids: Statement[], agent: Statement): boolean {
  const mayBeParent =
    (run.carrierType === 'agent_subsession_participant' && !isUuid(agent.value)) || isAgentPath(agent.value);
  const operators = operatorIds(run).map(({ value }) => value);
  return ids.every(({ value }) => operators.includes(value) || (mayBeParent && isUuid(value)));
}

function agree(run: Run, one: Statement[], other: Statement[]): boolean {
  const [agent, otherAgent] = [agentIdIn(one), agentIdIn(other)];
  if (agent && otherAgent && isAgentPath(agent.value) === isAgentPath(otherAgent.value))
    return agent.value === otherAgent.value;
  if (one.some(({ value }) => other.some((each) => each.value === value))) return true;
  return (
    (agent !== undefined && namesOnlyParent(run, other, agent)) ||
    (otherAgent !== undefined && namesOnlyParent(run, one, otherAgent))
  );
}

function carrierConflict(run: Run): Pair | undefined {
  const all = idsAmong(run, run.carrierStatements);
  if (all.every(({ value }) => value === all[0]!.value)) return undefined;

  const earlierRecords: Statement[][] = [];
  for (const record of run.records) {
    const ids = all.filter(({ place }) => place.file === record.file);
    const own = ids.filter(({ ofTurn }) => !ofTurn);
    for (const field of CARRIER_ID_FIELDS) {
      const [first, ...rest] = own.filter((statement) => statement.field === field);
      // A wrapped reply may give its parent's session where the wrapper gives the agent.
      const other = rest.find(
        ({ value, againstOnly }) => value !== first!.value && !(againstOnly && field !== 'agent_id' && agentIdIn(own)),
      );
      if (other) return [first!, other];
    }
    if (!own[0]) continue;
    const earlier = earlierRecords.find((each) => !agree(run, each, ids));
    if (earlier) return [agentIdIn(earlier) ?? earlier[0]!, agentIdIn(own) ?? own[0]];
    earlierRecords.push(ids);
  }
  return undefined;
}

export const fieldConflict: RunRule = {
  id: 'field-conflict',
  scope: 'run',
  stage: 'prepared',
  level: 'reject',
  summary:
    'One record gives two values for the project, run, participant, artifact, version, mode, carrier type or carrier id, or two records disagree on one.',
  basis: [OWN_CHECK],
  why: 'Records that disagree are not about the same invocation. Most often an output was taken from another run.',
  remedy: `Making the values match would not make the run real. ${RERUN_OR_BLOCK}`,
  examples: [
    { title: 'The output of another run', output: { run_id: 'r0' } },
    { title: 'Another thread answered', output: { thread_id: 'thread-0002' } },
    {
      title: 'The same artifact, spelled for Windows',
      passes: true,
      output: { canonical_artifact_path: 'C:\\work\\CCPE-System\\agents\\lite\\critic.prompt.md' },
    },
  ],
  check: (run) =>
    [...COMPARED.map((field) => conflictIn(run, field)), carrierConflict(run)]
      .filter((pair) => pair !== undefined)
      .map(([earlier, later]) => ({
        place: later.place,
        message: `${later.field} is ${quote(later.value, 200)} here, but ${fileOf(earlier)} gives ${quote(earlier.value, 200)}.`,
        related: [related(earlier.place, `${earlier.field} is ${quote(earlier.value)}`)],
        about: [later.field],
      })),
};
