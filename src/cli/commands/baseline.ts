import { writeBaseline } from '../../api/baseline.js';
import { count } from '../../common/text.js';
import { visible } from '../../reporters/safe-text.js';
import type { Command } from '../command.js';
import {
  ANSWER_FLAG,
  PROJECT_FLAGS,
  TRANSCRIPT_FLAGS,
  answerPrinter,
  optionsFrom,
} from '../flags.js';

export const baselineCommand: Command = {
  name: 'baseline',
  takes: '[folders…]',
  about:
    "Record today's findings, so that later lints fail only on new ones. Verdicts and gate ignore the baseline.",
  flags: {
    prune: { about: 'Only drop the entries that match nothing now' },
    ...TRANSCRIPT_FLAGS,
    ...ANSWER_FLAG,
    ...PROJECT_FLAGS,
  },
  examples: ['ccpelint baseline', 'ccpelint baseline --prune'],
  run(args) {
    const show = answerPrinter(args);
    const prune = args.has('prune');
    show(
      { baselines: writeBaseline({ ...optionsFrom(args), paths: args.positionals, prune }) },
      ({ baselines }) => {
        const lines = baselines.map(
          ({ file, entries, pruned }) =>
            `Recorded ${count(entries, 'finding')} in ${visible(file)}${prune ? `; dropped ${pruned}` : ''}.\n`,
        );
        return lines.join('') || 'There is no baseline to prune.\n';
      },
    );
    return 0;
  },
};
