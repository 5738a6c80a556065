import { isSynthesis } from '../../queries/run-kinds.js';
import { isAccepted } from '../../queries/words.js';
import type { TreeRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { explainSource, sourcesOf, verdictInWords } from '../shared/lineage.js';

export const unacceptedInput: TreeRule = {
  id: 'unaccepted-input',
  scope: 'tree',
  restsOnVerdicts: true,
  level: 'error',
  summary:
    'A run takes as input the result of a run that is not accepted. ' +
    'It rejects the run where that result is a simulation.',
  basis: [packetProtocol('9')],
  why: 'The participant really ran, but on material that only looks like evidence.',
  remedy: 'Get a formal result for the input, then invoke this participant again with it.',
  examples: [
    {
      title: 'The input was role-played',
      id: 'auditor',
      packet: { input_files: 'ccpe/invocations/critic/r1/returned-output.md' },
      others: [{ fields: { thread_id: 'main session' } }],
      alongWith: ['carrier-not-distinct'],
    },
  ],
  applies: (run) =>
    !isSynthesis(run) && run.mayBeEvidence && run.inputs.some(({ isResult }) => isResult),
  check(runs, tree, report) {
    const uses = runs.flatMap((run) => sourcesOf(run, tree).map((source) => ({ run, source })));
    // Simulations come first, because they reject the runs that take them, and other runs may take
    // those in turn.
    for (const isSimulation of [true, false]) {
      for (const { run, source } of uses) {
        const { input, run: taken } = source;
        if (!taken || taken === run) continue;
        if ((taken.declaredVerdict === 'simulation') !== isSimulation) continue;
        const verdict = tree.verdictOf(taken);
        if (isAccepted(verdict)) continue;
        const name = tree.nameOf(taken.path);
        report(run, {
          place: input.place,
          message: `This input is the result of ${name}, which is ${verdictInWords(verdict)}.`,
          related: [explainSource(taken, tree)],
          level: isSimulation ? 'reject' : undefined,
        });
      }
    }
  },
  checklist: { fails: ['nothing-simulated'] },
  preflight: {
    // Only a launch can mend this finding, so it must not stop one.
    stopsLaunch: false,
  },
  baseline: { isItemised: true },
};
