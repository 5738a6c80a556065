import { guaranteed } from '../../common/errors.js';
import { placeAt } from '../../common/places.js';
import { isThreadCarrier } from '../../queries/run-kinds.js';
import { UNCHECKED } from '../outcome.js';
import { type RunRule, related } from '../rule.js';
import { packetProtocol } from '../shared/basis.js';
import { RERUN_OR_BLOCK } from '../shared/remedies.js';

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
    "With --transcripts: the carrier's own transcript, fully understood, " +
    'shows that it is the operator, never got the artifact, or did not produce the content.',
  basis: [packetProtocol('4.3'), packetProtocol('7')],
  why:
    'A model that role-plays a reviewer can also write flawless records. ' +
    'It does not write the transcripts.',
  remedy: RERUN_OR_BLOCK,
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
  applies: (run) => run.corroboration !== undefined && isThreadCarrier(run),
  check({ corroboration, anchor }) {
    if (!corroboration) return undefined;
    const { status, checks, place } = corroboration;
    if (status === 'corroborated') return undefined;
    if (status === 'unverified') return UNCHECKED;
    const failures = Object.values(checks).filter(({ result }) => result === 'failed');
    return {
      place: place ?? anchor,
      message: failures.map(({ reason }) => reason).join(' '),
      related: failures.map(({ file, line, reason }) =>
        related(placeAt(guaranteed(file, 'the transcript of a failed check'), line), reason),
      ),
    };
  },
  checklist: { fails: ['nothing-simulated'] },
};
