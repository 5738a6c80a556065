import { describe, expect, test } from 'vitest';
import { outcomeWith, verdictWith } from '../../support/lints.js';
import { sampleId } from '../../support/trees.js';

const ID = sampleId('critic-r1');

describe('a carrier id', () => {
  test.each([
    'subagent-1',
    'critic-thread-0915',
    'xxxxxxxx-xxxx',
    '019f2741…',
    '123e4567-e89b-12d3-a456-426614174000',
    '00000000-0000-0000-0000-000000000000',
    'sim-7f3a9c2e',
    '20260713143000',
    '同上',
    `${ID} (placeholder)`,
  ])('%s is none', (id) =>
    expect(outcomeWith({ fields: { thread_id: id } })).toBe('rejected carrier-missing'),
  );
  test.each([
    'a7c41e09b52d6f38e',
    'thread_Qm7xTz4KfW9bRnE2',
    '/root/critic',
    `子线程 ${ID}（Codex）`,
  ])('%s is one', (id) => expect(outcomeWith({ fields: { thread_id: id } })).toBe('formal'));
});

test('"current thread" is the operator\'s in a packet and the participant\'s in a reply', () => {
  const thread_id = `${sampleId('critic-r1')} (current thread)`;
  expect([verdictWith({ packet: { thread_id } }), verdictWith({ output: { thread_id } })]).toEqual([
    'rejected',
    'formal',
  ]);
});
