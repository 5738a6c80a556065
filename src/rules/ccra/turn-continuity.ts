import type { PlacedId, RunSummary } from '../../model/run-summary.js';
import { type TreeRule, related } from '../rule.js';
import { ccraPatch } from '../shared/basis.js';
import { reviewRunOf } from '../shared/review-turn.js';

/** The sessions of a run's turns of one type. A turn that names none ran in the run's own. */
function sessionsOf(run: RunSummary, type: string): PlacedId[] {
  const { turns, ownSessions } = run.ccra!;
  const named = turns.flatMap((turn) => (turn.type === type && turn.session) || []);
  return named.length > 0 ? named : ownSessions;
}

export const turnContinuity: TreeRule = {
  id: 'turn-continuity',
  scope: 'tree',
  level: 'reject',
  summary: "A planning turn's child session is not its review turn's.",
  basis: [ccraPatch('4.0')],
  why: 'The plan is meant to come from the reviewer that made the review, with all that it read still in context.',
  remedy:
    'Send the planning turn to the child session that did the review. If that session is gone, start a new run with a new review turn.',
  examples: [
    {
      title: 'Planning in a new session',
      kind: 'ccra',
      files: {
        'run-notes.md':
          '- turn_type: planning_turn\n- child_session_id: 019f52e8-04bd-7a63-8f1c-97b3e6d5a042\n- based_on: 04_LOCAL_CCRA_REVIEW_REPORT.md\n',
      },
    },
  ],
  applies: (run) => run.inQuestion && run.hasResult && (run.ccra?.turns.length ?? 0) > 0,
  check(runs, tree, report) {
    const isAmong =
      (sessions: PlacedId[]) =>
      (session: PlacedId): boolean =>
        sessions.some(({ value }) => value === session.value);
    for (const run of runs) {
      const { turns, ownSessions } = run.ccra!;
      const review = turns.some(({ type }) => type === 'planning_turn')
        ? reviewRunOf(run, tree)
        : undefined;
      const reviewed = review ? sessionsOf(review, 'review_turn') : [];
      const planned = sessionsOf(run, 'planning_turn');
      const isNamed = planned !== ownSessions;
      const stray =
        isNamed || !planned.some(isAmong(reviewed))
          ? planned.find((session) => !isAmong(reviewed)(session))
          : undefined;
      const named = turns.flatMap(({ session }) => session ?? []);
      if (reviewed[0] && stray) {
        report(run, {
          place: stray.place,
          message: `The planning turn ran in ${stray.value}, but its review turn ran in ${reviewed[0].value}.`,
          related: [related(reviewed[0].place, "the review turn's session")],
        });
      } else if (
        named[0] &&
        ownSessions[0] &&
        !named.some(isAmong(ownSessions)) &&
        turns.every(({ session }) => session)
      ) {
        report(run, {
          place: named[0].place,
          message: `The turns ran in ${named[0].value}, but the run's carrier is ${ownSessions[0].value}.`,
          related: [related(ownSessions[0].place, "the run's carrier")],
        });
      }
    }
  },
  checklist: { fails: ['carrier'] },
};
