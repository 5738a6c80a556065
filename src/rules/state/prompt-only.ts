import { BLOCKED_WAITING } from '../../model/vocabulary.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { noResult } from '../shared/no-result.js';

export const promptOnly: RunRule = {
  id: 'prompt-only',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  summary: 'A run has a prompt but no result, and does not say that it stopped.',
  basis: [packetProtocol('10')],
  why: 'A prompt shows what would have been asked, not that anyone answered.',
  remedy:
    'Send the prompt to the participant and save its reply, ' +
    `or mark the run ${BLOCKED_WAITING}.`,
  examples: [
    {
      title: 'Sent, and nothing came back',
      kind: 'pasted',
      packet: { execution_status: 'sent' },
      files: { 'returned-output.md': null },
    },
  ],
  check(run) {
    if (!run.prompt || run.hasResult) return undefined;
    return noResult(run, 'prompt', run.prompt.start);
  },
  explainsVerdict: true,
  checklist: { decides: ['no-prompt-alone'], fails: ['output-saved'] },
  preflight: {
    // Only a launch can mend this finding, so it must not stop one.
    stopsLaunch: false,
  },
};
