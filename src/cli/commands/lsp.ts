import type { Command } from '@commander-js/extra-typings';
import { CCPE_ROOT_FLAG, CONFIG_FLAG, examples } from '../flags.js';

export function addLspCommand(program: Command): void {
  program
    .command('lsp')
    .description('A language server on standard input and output.')
    .option('--stdio', 'Accepted because editors pass it')
    .option('--clientProcessId <pid>', 'Exit when this process does')
    .addOption(CONFIG_FLAG)
    .addOption(CCPE_ROOT_FLAG)
    .addHelpText('after', examples('ccpelint lsp'))
    .action(async ({ config, ccpeRoot }) => {
      const { serve } = await import('../../lsp/server.js');
      serve({ config, ccpeRoot });
    });
}
