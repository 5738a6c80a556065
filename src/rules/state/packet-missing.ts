import { FILE_NAMES } from '../../model/vocabulary.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { RERUN_OR_BLOCK, WRITE_BEFORE_LAUNCH } from '../shared/remedies.js';

export const packetMissing: RunRule = {
  id: 'packet-missing',
  scope: 'run',
  when: 'once-prepared',
  level: 'reject',
  summary: 'A run has an output or other files, but no packet or skill record.',
  basis: [packetProtocol('3')],
  why: 'A report that no recorded invocation asked for could have been written by anyone.',
  remedy: `A packet written afterwards proves nothing. ${RERUN_OR_BLOCK}`,
  examples: [
    { title: 'An output alone', files: { 'agent-invocation-packet.md': null } },
    {
      title: 'A report and no record',
      files: {
        'agent-invocation-packet.md': null,
        'returned-output.md': null,
        'review.md': 'Looks fine.\n',
      },
    },
  ],
  check(run) {
    if (run.packet || run.skill || (run.prompt && !run.output)) return undefined;
    return {
      place: run.output?.start ?? run.anchor,
      message:
        `The run has no ${FILE_NAMES.packet} or ${FILE_NAMES.skill}, ` +
        'so nothing records an invocation.',
    };
  },
  checklist: { decides: ['packet'] },
  preflight: {
    check({ run }) {
      if (run.packet || run.skill || !run.prompt || run.unreadable.length > 0) return undefined;
      const message = `The run has no ${FILE_NAMES.packet}.`;
      return { place: run.anchor, message, help: WRITE_BEFORE_LAUNCH };
    },
  },
};
