import { quote } from '../../common/text.js';
import { guessParticipant } from '../../messages/participant-guess.js';
import { isSynthesis } from '../../queries/run-kinds.js';
import { statementOf } from '../../queries/statements.js';
import type { Outcome } from '../outcome.js';
import type { Setup } from '../roles.js';
import { type RunRule, related } from '../rule.js';
import { consumerSetup } from '../shared/basis.js';
import { ASK_THE_OWNER } from '../shared/remedies.js';

function unregisteredPlans({ project: { registry }, place, planned }: Setup): Outcome {
  if (!registry || registry.broken) return undefined;
  const help = 'Add it with `ccpelint register <artifact>`.';
  return planned
    .filter((id) => !registry.participants.has(id))
    .map((id) => ({ place, message: `${id} is not in the registry.`, help }));
}

export const participantUnregistered: RunRule = {
  id: 'participant-unregistered',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  needs: ['registry'],
  summary: 'The participant id is not in the registry.',
  basis: [consumerSetup('13'), consumerSetup('15')],
  why: 'A name that the registry does not bind loads no artifact, and gets a generic answer.',
  remedy: `Invoke a registered participant by its id, or mark the run blocked. ${ASK_THE_OWNER}`,
  examples: [{ title: 'A display name as the id', fields: { participant_id: 'Outline Critic' } }],
  applies: (run, { registry }) =>
    run.participantId !== undefined &&
    !isSynthesis(run) &&
    registry !== undefined &&
    !registry.broken,
  check(run, { registry }) {
    const statement = statementOf(run, 'participant_id');
    if (run.registered || !statement || !registry) return undefined;
    const { value, place } = statement;
    const message = `${quote(value)} is not a participant id in the registry.`;
    const guess = guessParticipant(value, registry);
    if (!guess) return { place, message };
    const { meant, hint } = guess;
    return {
      place,
      message: `${message} ${hint}`,
      related: [related(meant.place, `${meant.id} is registered here`)],
    };
  },
  checklist: { decides: ['registered'] },
  preflight: { step: 'participant' },
  doctor: { checks: { participants: unregisteredPlans } },
};
