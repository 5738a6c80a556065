import { guaranteed } from '../../common/errors.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { statementOf } from '../../queries/statements.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

const MAY_SYNTHESISE = ['ccpe_runtime_node', 'main_session_synthesis'];

export const synthesisAsParticipant: RunRule = {
  id: 'synthesis-as-participant',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  needs: ['registry'],
  summary: 'A registered participant that is not a runtime node ran as a main-session synthesis.',
  basis: [packetProtocol('4')],
  why:
    'A synthesis only puts returned outputs together. ' +
    "Under a participant's id it passes for that participant's judgment.",
  remedy:
    'Invoke the participant for its own judgment. ' +
    "File the operator's summary as a separate run, under the operator's name.",
  examples: [
    { title: "A summary under the auditor's name", kind: 'synthesis', id: 'auditor', others: [{}] },
  ],
  applies: isSynthesis,
  check(run) {
    const type = run.registered?.settings.get('canonical_artifact_type');
    if (!run.registered || MAY_SYNTHESISE.includes(type?.value ?? '')) return undefined;
    return {
      place: guaranteed(statementOf(run, 'participant_id'), 'the participant id').place,
      message:
        'The main session wrote this synthesis under the id of a registered participant, ' +
        `${run.participantId}.`,
      related: [related(type?.place ?? run.registered.place, 'registered here')],
    };
  },
  checklist: { fails: ['nothing-simulated'] },
};
