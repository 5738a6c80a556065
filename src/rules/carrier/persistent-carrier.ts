import { ALIGNMENT_REVIEWER } from '../../model/vocabulary.js';
import { statementWith } from '../../queries/statements.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

export const persistentCarrier: RunRule = {
  id: 'persistent-carrier',
  scope: 'run',
  when: 'with-result',
  level: 'reject',
  summary: 'The stage needs a carrier that can resume, and the output says that this one cannot.',
  basis: [packetProtocol('4.4')],
  why: 'When the user corrects the result, the same participant must be there to revise it.',
  remedy:
    'Treat this result as reference only. ' +
    'Invoke the participant on a carrier that can resume, or mark the run blocked.',
  examples: [
    {
      title: 'A one-shot worker',
      packet: { persistent_required: 'true' },
      output: { persistent_available: 'false' },
    },
  ],
  check(run) {
    const oneShot = statementWith(run, 'persistent_available', 'false');
    const demand =
      statementWith(run, 'persistent_required', 'true') ??
      (run.participantId === ALIGNMENT_REVIEWER
        ? statementWith(run, 'human_confirmation_artifact', 'true')
        : undefined);
    if (!oneShot || !demand) return undefined;
    const reason =
      demand.field === 'persistent_required'
        ? 'the packet requires one that can'
        : 'an alignment that the user confirms needs one that can';
    return {
      place: oneShot.place,
      message: `The carrier cannot resume, but ${reason}.`,
      related: [related(demand.place, 'why it must resume')],
    };
  },
  checklist: { fails: ['persistence'] },
};
