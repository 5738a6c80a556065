import type { ResultState } from '../../model/history.js';
import type { ChangeRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

const REPLY = 'The ending repeats the opening. Cut it.';

/** Tells whether a later state keeps all of an earlier result. It may add turns at the end. */
function survivesIn(later: ResultState, earlier: ResultState): boolean {
  if (earlier.hasSkillRecord && !later.hasSkillRecord) return false;
  return earlier.content === undefined || later.content?.startsWith(earlier.content) === true;
}

export const evidenceRewritten: ChangeRule = {
  id: 'evidence-rewritten',
  scope: 'change',
  level: 'error',
  summary:
    'With --staged, --since or the hook: ' +
    'the participant content of a run that was formal has been altered, or its result deleted.',
  basis: [packetProtocol('7')],
  why:
    'The operator may wrap a result but not change it. ' +
    'A run that agrees with itself after an edit is no longer what the participant said.',
  remedy:
    'Restore the result from git. For another answer, invoke the participant again: ' +
    'append its next turn, or start a new run.',
  examples: [
    { title: 'The verdict was softened', before: { reply: REPLY }, reply: 'The ending is fine.' },
    {
      title: 'A turn was appended',
      passes: true,
      before: { reply: REPLY },
      reply: `${REPLY}\n\n### Turn 2\n\nThe new ending works.`,
    },
  ],
  check({ name, before, after, arrivals, fallback }) {
    if (after && survivesIn(after, before)) return undefined;
    const wasMoved =
      !after &&
      arrivals().some((state) => state.identity === before.identity && survivesIn(state, before));
    if (wasMoved) return undefined;

    const isAltered =
      after?.contentPlace !== undefined && (!before.hasSkillRecord || after.hasSkillRecord);
    return {
      place: (isAltered ? after.contentPlace : after?.anchor) ?? fallback,
      message: isAltered
        ? `${name} was formal, and this change alters what its participant wrote.`
        : `${name} was formal, and this change deletes its result.`,
    };
  },
};
