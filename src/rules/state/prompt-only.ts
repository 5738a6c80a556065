import { BLOCKED_WAITING, FILE_NAMES } from '../../model/vocabulary.js';
import { statementWith } from '../../queries/statements.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { nearMissNote } from '../shared/near-miss.js';

export const promptOnly: RunRule = {
  id: 'prompt-only',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  summary: 'A run has a prompt but no result, and does not say that it stopped.',
  basis: [packetProtocol('10')],
  why: 'A prompt shows what would have been asked, not that anyone answered.',
  remedy: `Send the prompt to the participant and save its reply, or mark the run ${BLOCKED_WAITING}.`,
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
    const claim = statementWith(run, 'execution_status', 'returned');
    return {
      place: claim?.place ?? run.prompt.start,
      isAbsence: true,
      message: `${claim ? 'This says that the participant returned, but the' : 'The'} run has a prompt and no ${FILE_NAMES.output}. A prompt is not execution.${nearMissNote(run)}`,
    };
  },
  explainsVerdict: true,
  checklist: { decides: ['no-prompt-alone'], fails: ['output-saved'] },
  preflight: {
    // Only a launch can mend this.
    stopsLaunch: false,
  },
};
