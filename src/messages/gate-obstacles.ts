import { count, listOf } from '../common/text.js';
import type { GateAnswer, GatedRun } from '../model/gate.js';

const lacksOnlyApproval = ({ objections }: GatedRun): boolean =>
  objections.every(({ kind }) => kind === 'unapproved');

/** Returns what keeps a gate from saying yes, as clauses. */
export function gateObstaclesOf(gate: GateAnswer): string[] {
  const runs = gate.runs.filter(({ passedOver }) => !passedOver);
  if (runs.length === 0) return ['there are no runs yet'];
  const refused = runs.filter(({ accepted }) => !accepted);
  const unapproved = refused.filter(lacksOnlyApproval).length;
  const unsound = refused.length - unapproved;
  const total = count(runs.length, 'run');

  const obstacles: string[] = [];
  if (unsound > 0) obstacles.push(`${unsound} of ${total} cannot be relied on`);
  if (unapproved > 0)
    obstacles.push(`${unapproved} of ${total} ${unapproved === 1 ? 'lacks' : 'lack'} approval`);
  // A participant whose run was refused, by itself or in a synthesis, has been spoken of already.
  const mayHold = ({ participantId, verdict }: GatedRun, id: string): boolean =>
    verdict === 'synthesis' || (verdict === 'formal' && participantId === id);
  const absent = gate.missingParticipants.filter((id) => !refused.some((run) => mayHold(run, id)));
  const { incompleteWorkflows } = gate;
  const where = incompleteWorkflows.length > 0 ? ` in ${listOf(incompleteWorkflows, 'or')}` : '';
  if (absent.length > 0)
    obstacles.push(`there is no formal run of ${listOf(absent, 'or')}${where}`);
  for (const { input, participants } of gate.versionConflicts)
    obstacles.push(`${listOf(participants)} did not review the same version of ${input}`);
  return obstacles;
}
