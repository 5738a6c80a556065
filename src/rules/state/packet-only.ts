import { placeFor } from '../../queries/statements.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { noResult } from '../shared/no-result.js';
import { INVOKE_OR_BLOCK } from '../shared/remedies.js';

export const packetOnly: RunRule = {
  id: 'packet-only',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  summary: 'A run has a packet but no prompt and no result, and does not say that it stopped.',
  basis: [packetProtocol('10')],
  why: 'Writing a packet is the step before an invocation. Nobody has run anything.',
  remedy: INVOKE_OR_BLOCK,
  examples: [
    { title: 'The packet claims a return', files: { 'returned-output.md': null } },
    {
      title: 'The packet is only prepared',
      packet: { execution_status: 'prepared' },
      files: { 'returned-output.md': null },
    },
  ],
  check(run) {
    if (!run.packet || run.prompt || run.hasResult) return undefined;
    return noResult(run, 'packet', placeFor(run.packet, 'execution_status'));
  },
  explainsVerdict: true,
  checklist: { decides: ['no-packet-alone'], fails: ['output-saved'] },
  preflight: {
    // Only a launch can mend this finding, so it must not stop one.
    stopsLaunch: false,
  },
};
