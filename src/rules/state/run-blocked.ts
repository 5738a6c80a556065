import { BLOCKED_WAITING } from '../../model/vocabulary.js';
import { isWaiting } from '../../queries/run-kinds.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

export const runBlocked: RunRule = {
  id: 'run-blocked',
  scope: 'run',
  when: 'always',
  level: 'warning',
  summary: 'The run says that it stopped, and nothing came back.',
  basis: [packetProtocol('9')],
  why:
    'Stopping is the honest state when a participant cannot be invoked. ' +
    'The stage is still not done.',
  remedy: 'Use nothing from this run. Invoke the participant when that becomes possible.',
  examples: [
    {
      title: 'No thread could be opened',
      packet: { execution_status: BLOCKED_WAITING },
      files: { 'returned-output.md': null },
    },
  ],
  check(run) {
    if (!run.stop) return undefined;
    const { place, status } = run.stop;
    if (!isWaiting(run))
      return { place, message: `The run stopped (${status}) and has no result.` };
    return {
      place,
      message: `The run is waiting for its participant (${status}) and has no result yet.`,
      help: 'Use nothing from this run until its reply has been saved with `ccpelint record`.',
    };
  },
  explainsVerdict: true,
  checklist: { fails: ['output-saved'] },
  baseline: {
    formerly: ['packet-only', 'prompt-only', 'simulation-flag', 'execution-status', 'empty-output'],
  },
};
