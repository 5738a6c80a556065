import { quote } from '../../common/text.js';
import type { TreeRule } from '../rule.js';
import { ccraPatch } from '../shared/basis.js';
import { MAX_QUOTED_PATH } from '../shared/limits.js';
import { reviewRunOf } from '../shared/review-turn.js';

export const turnRecord: TreeRule = {
  id: 'turn-record',
  scope: 'tree',
  level: 'error',
  summary:
    'A Local CCRA run names no turn, its planning turn has no review turn before it or never ' +
    "refers to the report, or a turn's output file is not there.",
  basis: [ccraPatch('4.0'), ccraPatch('5')],
  why: 'Without its turns on record, a plan cannot be told from a review, or traced to one.',
  remedy:
    'Run the review turn first, give its report to the planning turn and have that turn name it, ' +
    "and record each turn's type and output as it happens.",
  examples: [
    { title: 'No turn named', kind: 'ccra', fields: { turn_type: null } },
    { title: 'Planning without a review', kind: 'ccra', fields: { turn_type: 'planning_turn' } },
  ],
  applies: (run) => run.mayBeEvidence && run.ccra !== undefined,
  check(runs, tree, report) {
    for (const run of runs) {
      if (!run.ccra) continue;
      const { turns, refersToReport, missingOutputs } = run.ccra;
      if (turns.length === 0)
        report(run, {
          place: run.anchor,
          message:
            'The run does not say whether it is a review_turn, planning_turn or comparison_turn.',
        });
      const planning = turns.find(({ type }) => type === 'planning_turn');
      if (planning && !reviewRunOf(run, tree)) {
        report(run, {
          place: planning.place,
          message:
            'The planning turn has no review turn before it, ' +
            'in this run or in a run whose report it cites.',
        });
      } else if (planning && !refersToReport) {
        report(run, {
          place: planning.place,
          message: "The planning turn never refers to the review turn's report.",
        });
      }
      if (!run.hasResult) continue;
      for (const { place, written } of missingOutputs) {
        const path = quote(written, MAX_QUOTED_PATH);
        report(run, { place, message: `The turn's output, ${path}, is not there.` });
      }
    }
  },
  preflight: {
    // Only a launch can mend this finding, so it must not stop one.
    stopsLaunch: false,
  },
};
