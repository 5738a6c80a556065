import { FILE_NAMES } from '../../model/vocabulary.js';
import { placeFor, statementWith } from '../../queries/statements.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { nearMissNote } from '../shared/near-miss.js';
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
    const claim = statementWith(run, 'execution_status', 'returned');
    return {
      place: claim?.place ?? placeFor(run.packet, 'execution_status'),
      isAbsence: true,
      message: `${claim ? 'This says that the participant returned, but the' : 'The'} run has a packet and no ${FILE_NAMES.output}. A packet is not execution.${nearMissNote(run)}`,
    };
  },
  explainsVerdict: true,
  checklist: { decides: ['no-packet-alone'], fails: ['output-saved'] },
  preflight: {
    // Only a launch can mend this.
    stopsLaunch: false,
  },
};
