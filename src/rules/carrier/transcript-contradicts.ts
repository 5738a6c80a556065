import { isOperatorWork, isThreadCarrier } from '../../queries/run-kinds.js';
import { UNCHECKED } from '../outcome.js';
import type { RunRule } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';

const THREAD = '019f0001-5591-7148-a762-175e660f63b0';
const UNRELATED_THREAD = [
  { type: 'session_meta', payload: { id: THREAD } },
  {
    type: 'event_msg',
    payload: { type: 'task_complete', last_agent_message: 'The build is green.' },
  },
];

export const transcriptContradicts: RunRule = {
  id: 'transcript-contradicts',
  scope: 'run',
  when: 'with-result',
  level: 'reject',
  needs: ['transcripts'],
  summary:
    'A transcript shows that the carrier is the operator, ' +
    'was not shown the artifact or any input, or did not produce the reply as it is saved; ' +
    'or that the operator wrote the reply first.',
  basis: [packetProtocol('4.3'), packetProtocol('7')],
  why:
    'A model that role-plays a reviewer can also write flawless records. ' +
    'It does not write the transcripts.',
  remedy:
    'Do not rely on this result; set it aside with `ccpelint record <run> --blocked`. ' +
    'If a real carrier answered, save its answer with --from-transcript. ' +
    'If none did, invoke the participant in a new run.',
  examples: [
    {
      title: 'An id borrowed from an unrelated thread',
      fields: { thread_id: THREAD },
      project: {
        '.ccpelintrc.json': '{ "transcripts": ["sessions"] }',
        [`sessions/rollout-2026-07-01T09-00-00-${THREAD}.jsonl`]: UNRELATED_THREAD.map(
          (line) => `${JSON.stringify(line)}\n`,
        ).join(''),
      },
    },
  ],
  applies: (run) => run.corroboration !== undefined && !isOperatorWork(run),
  check(run) {
    if (!run.corroboration) return undefined;
    const { status, checks, place } = run.corroboration;
    if (status === 'corroborated') return undefined;
    if (status === 'unverified') return isThreadCarrier(run) ? UNCHECKED : undefined;
    const failures = Object.values(checks).filter(({ result }) => result === 'failed');
    const [first] = failures;
    const reasons = failures.map(({ reason }) => reason).join(' ');
    return {
      place: place ?? run.anchor,
      message: `${reasons} See ${first?.file}, line ${first?.line}.`,
    };
  },
  checklist: { fails: ['nothing-simulated'] },
};
