import { quote } from '../../common/text.js';
import type { FindingDraft } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import type { CcraSummary, RunSummary } from '../../model/run-summary.js';
import { FILE_NAMES, PLAN_SECTIONS, type TurnType } from '../../model/vocabulary.js';
import type { TreeRule } from '../rule.js';
import { ccraPatch } from '../shared/basis.js';
import { MAX_QUOTED_PATH } from '../shared/limits.js';
import { reviewRunOf } from '../shared/review-turn.js';
import type { Tree } from '../tree.js';

const turnOf = ({ turns }: CcraSummary, type: TurnType): { place: Place } | undefined =>
  turns.find((turn) => turn.type === type);

function gapInTurns(run: RunSummary, ccra: CcraSummary, tree: Tree): FindingDraft | undefined {
  if (ccra.turns.length === 0) {
    return {
      place: run.anchor,
      message:
        'The run does not say whether it is a review_turn, planning_turn or comparison_turn.',
    };
  }
  const place = turnOf(ccra, 'planning_turn')?.place;
  if (!place) return undefined;
  if (!reviewRunOf(run, tree)) {
    return {
      place,
      message:
        'The planning turn has no review turn before it, ' +
        'in this run or in a run whose report it cites.',
    };
  }
  if (ccra.refersToReport) return undefined;
  return { place, message: "The planning turn never refers to the review turn's report." };
}

function gapsInOutputs(run: RunSummary, ccra: CcraSummary): FindingDraft[] {
  const drafts = ccra.missingOutputs.map<FindingDraft>(({ place, written }) => ({
    place,
    message: `The turn's output, ${quote(written, MAX_QUOTED_PATH)}, is not there.`,
  }));
  const review = turnOf(ccra, 'review_turn');
  if (review && !ccra.hasReport && drafts.length === 0) {
    drafts.push({
      place: review.place,
      isAbsence: true,
      message: `The review has no report: there is no ${FILE_NAMES.report}, and the reply is none.`,
      help:
        'Ask the same child session for its report, and save it with ' +
        '`ccpelint record --append`. If it gave you a file, use --report.',
    });
  }
  // A later review may be given the plan of the one before.
  const isGiven = run.inputs.some(({ path }) => path === ccra.plan?.file);
  if (ccra.plan && ccra.turns.length > 0 && !turnOf(ccra, 'planning_turn') && !isGiven) {
    drafts.push({
      place: ccra.plan,
      message: 'The run has a plan, but no planning turn that produced it.',
      help:
        'Do not rely on this plan. Prepare the turn with `ccpelint new --continue <run> --turn ' +
        'planning`, send it to the same child session, and record its answer.',
    });
  }
  return drafts;
}

export const turnRecord: TreeRule = {
  id: 'turn-record',
  scope: 'tree',
  level: 'error',
  summary:
    'A Local CCRA run names no turn, its planning turn has no review turn before it or never ' +
    "refers to the report, a turn's output file is not there, its review has no report, " +
    'or it has a plan that no planning turn produced.',
  basis: [ccraPatch('4.0'), ccraPatch('5')],
  why: 'Without its turns on record, a plan cannot be told from a review, or traced to one.',
  remedy:
    'Run the review turn first, give its report to the planning turn and have that turn name it, ' +
    "and record each turn's type and output as it happens.",
  examples: [
    { title: 'No turn named', kind: 'ccra', fields: { turn_type: null } },
    { title: 'Planning without a review', kind: 'ccra', fields: { turn_type: 'planning_turn' } },
    { title: 'A review with no report', kind: 'ccra', files: { [FILE_NAMES.report]: null } },
    {
      title: 'A plan with no planning turn',
      kind: 'ccra',
      files: { [FILE_NAMES.plan]: PLAN_SECTIONS.map((section) => `## ${section}\n`).join('') },
    },
  ],
  applies: (run) => run.mayBeEvidence && run.ccra !== undefined,
  check(runs, tree, report) {
    for (const run of runs) {
      if (!run.ccra) continue;
      const ofOutputs = run.hasResult ? gapsInOutputs(run, run.ccra) : [];
      for (const draft of [gapInTurns(run, run.ccra, tree), ...ofOutputs])
        if (draft) report(run, draft);
    }
  },
  preflight: {
    // Only a launch can mend this finding, so it must not stop one.
    stopsLaunch: false,
  },
};
