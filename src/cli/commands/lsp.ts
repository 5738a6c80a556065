import { serve } from '../../lsp/server.js';
import type { Command } from '../command.js';
import { PROJECT_FLAGS } from '../flags.js';

export const lspCommand: Command = {
  name: 'lsp',
  takes: '',
  about: 'A language server on standard input and output.',
  flags: {
    stdio: { about: 'Accepted because editors pass it' },
    clientProcessId: { value: '<pid>', about: 'Exit when this process does' },
    ...PROJECT_FLAGS,
  },
  examples: ['ccpelint lsp'],
  run(args) {
    serve({ config: args.get('config'), ccpeRoot: args.get('ccpe-root') });
    return 0;
  },
};
