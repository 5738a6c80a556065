import type { Command } from '@commander-js/extra-typings';
import { type WrittenBaseline, writeBaseline } from '../../api/baseline.js';
import { count } from '../../common/text.js';
import { printAnswer, visibleLines } from '../answer.js';
import { examples, optionsFrom, verdictCommand } from '../flags.js';

function baselinesText(baselines: WrittenBaseline[], wasPruned?: boolean): string {
  if (baselines.length === 0) return 'There is no baseline to prune.\n';
  const lines = baselines.map(({ file, entries, pruned }) => {
    const dropped = wasPruned ? `; dropped ${pruned}` : '';
    return `Recorded ${count(entries, 'finding')} in ${file}${dropped}.`;
  });
  return visibleLines(lines);
}

export function addBaselineCommand(program: Command): void {
  verdictCommand(
    program,
    'baseline',
    "Record today's findings, so that later lints fail only on new ones.",
    'Verdicts and gate ignore the baseline.',
  )
    .argument('[folders...]')
    .option('--prune', 'Only drop the entries that match nothing now')
    .addHelpText('after', examples('ccpelint baseline', 'ccpelint baseline --prune'))
    .action((paths, flags) => {
      const baselines = writeBaseline({ ...optionsFrom(flags), paths, prune: flags.prune });
      printAnswer(flags, { baselines }, () => baselinesText(baselines, flags.prune));
    });
}
