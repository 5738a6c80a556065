import type { FindingDraft } from '../../model/finding.js';
import type { CcraSummary, PlacedId, RunSummary } from '../../model/run-summary.js';
import type { TurnType } from '../../model/vocabulary.js';
import { type TreeRule, related } from '../rule.js';
import { ccraPatch } from '../shared/basis.js';
import { reviewRunOf } from '../shared/review-turn.js';
import type { Tree } from '../tree.js';

const isAmong = (sessions: PlacedId[], session: PlacedId): boolean =>
  sessions.some(({ value }) => value === session.value);

const sessionsNamedBy = ({ turns }: CcraSummary, type: TurnType): PlacedId[] =>
  turns.filter((turn) => turn.type === type).flatMap(({ session }) => session ?? []);

/** Returns the sessions of the review turns. Turns that name none ran in the run's own session. */
function reviewSessionsOf(ccra: CcraSummary): PlacedId[] {
  const named = sessionsNamedBy(ccra, 'review_turn');
  return named.length > 0 ? named : ccra.ownSessions;
}

/**
 * Returns a session in which the planning ran and the review did not. Where no planning turn names
 * its session, it is enough that one of the run's own sessions did the review.
 */
function strayPlanningSession(ccra: CcraSummary, reviewed: PlacedId[]): PlacedId | undefined {
  const named = sessionsNamedBy(ccra, 'planning_turn');
  if (named.length > 0) return named.find((session) => !isAmong(reviewed, session));
  const { ownSessions } = ccra;
  return ownSessions.some((session) => isAmong(reviewed, session)) ? undefined : ownSessions[0];
}

function planningOutsideReview(
  run: RunSummary,
  ccra: CcraSummary,
  tree: Tree,
): FindingDraft | undefined {
  if (!ccra.turns.some(({ type }) => type === 'planning_turn')) return undefined;
  const review = reviewRunOf(run, tree)?.ccra;
  if (!review) return undefined;
  const reviewed = reviewSessionsOf(review);
  const [session] = reviewed;
  const stray = strayPlanningSession(ccra, reviewed);
  if (!session || !stray) return undefined;
  return {
    place: stray.place,
    message:
      `The planning turn ran in ${stray.value}, ` + `but its review turn ran in ${session.value}.`,
    related: [related(session.place, "the review turn's session")],
  };
}

/** Reports a run whose turns all name their sessions, where none is the run's own carrier. */
function turnsOutsideCarrier({ turns, ownSessions }: CcraSummary): FindingDraft | undefined {
  const named = turns.flatMap(({ session }) => session ?? []);
  const [first] = named;
  const [carrier] = ownSessions;
  if (!first || !carrier || named.length < turns.length) return undefined;
  if (named.some((session) => isAmong(ownSessions, session))) return undefined;
  return {
    place: first.place,
    message: `The turns ran in ${first.value}, but the run's carrier is ${carrier.value}.`,
    related: [related(carrier.place, "the run's carrier")],
  };
}

export const turnContinuity: TreeRule = {
  id: 'turn-continuity',
  scope: 'tree',
  level: 'reject',
  summary: "A planning turn's child session is not its review turn's.",
  basis: [ccraPatch('4.0')],
  why:
    'The plan is meant to come from the reviewer that made the review, ' +
    'with all that it read still in context.',
  remedy:
    'A turn that is on record stays there, so redo the run with `ccpelint new --supersedes`. ' +
    'Send its planning turn to the child session that does its review.',
  examples: [
    {
      title: 'Planning in a new session',
      kind: 'ccra',
      files: {
        'run-notes.md':
          '- turn_type: planning_turn\n- child_session_id: 019f52e8-04bd-7a63-8f1c-97b3e6d5a042\n' +
          '- based_on: 04_LOCAL_CCRA_REVIEW_REPORT.md\n',
      },
    },
  ],
  applies: (run) => run.mayBeEvidence && run.hasResult && (run.ccra?.turns.length ?? 0) > 0,
  check(runs, tree, report) {
    for (const run of runs) {
      if (!run.ccra) continue;
      const draft = planningOutsideReview(run, run.ccra, tree) ?? turnsOutsideCarrier(run.ccra);
      if (draft) report(run, draft);
    }
  },
  checklist: { fails: ['carrier'] },
};
