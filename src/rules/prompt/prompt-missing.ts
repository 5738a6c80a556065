import type { Run } from '../../model/run.js';
import type { Statement } from '../../model/statement.js';
import { FILE_NAMES } from '../../model/vocabulary.js';
import { isOperatorWork, isPasteMode } from '../../queries/run-kinds.js';
import { statementOf, statementWith } from '../../queries/statements.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { RERUN_OR_BLOCK, WRITE_BEFORE_LAUNCH } from '../shared/remedies.js';

/** Returns the statement, such as a paste mode, that makes a run need a prompt. */
function needForPrompt(run: Run): Statement | undefined {
  if (isOperatorWork(run)) return undefined;
  if (isPasteMode(run.mode)) return statementOf(run, 'invocation_mode');
  return (
    statementWith(run, 'carrier_type', 'external_manual_participant') ??
    statementWith(run, 'packet_type', 'orchestrator_index')
  );
}

export const promptMissing: RunRule = {
  id: 'prompt-missing',
  scope: 'run',
  when: 'with-result',
  level: 'reject',
  summary:
    'A pasted, manual or external run, or one whose packet is only an index, ' +
    'has a result but no prompt.',
  basis: [packetProtocol('3'), packetProtocol('13')],
  why: 'For such a run the prompt is the only record of what the participant was given.',
  remedy: `A prompt written afterwards proves nothing. ${RERUN_OR_BLOCK}`,
  examples: [
    { title: 'A paste with no prompt', kind: 'pasted', files: { 'prompt-to-send.md': null } },
  ],
  applies: (run) => run.packet !== undefined && needForPrompt(run) !== undefined,
  check(run) {
    const need = needForPrompt(run);
    if (!need || run.prompt) return undefined;
    return {
      place: need.place,
      message:
        `${need.field} is ${need.value}, ` +
        `but the run has no ${FILE_NAMES.prompt} to show what was sent.`,
    };
  },
  checklist: { decides: ['prompt'] },
  preflight: {
    step: 'prompt',
    check({ run }) {
      const need = run.packet && needForPrompt(run);
      if (!need || run.prompt) return undefined;
      const { field, value, place } = need;
      const message = `${field} is ${value}, so the carrier needs a ${FILE_NAMES.prompt}.`;
      return { place, message, help: WRITE_BEFORE_LAUNCH };
    },
  },
};
