import { describe, expect, test } from 'vitest';
import { lint } from '../../../src/index.js';
import { ruleIds } from '../../support/lints.js';
import { sampleProject } from '../../support/trees.js';

describe('a planning turn in a run of its own', () => {
  const review = { kind: 'ccra', fields: { thread_id: '5d3e8f02-71ab-4c96-b0e4-8a27c1f9d653' } };
  const planning = (thread_id) => ({
    kind: 'ccra',
    name: 'r2',
    fields: { thread_id, turn_type: 'planning_turn' },
    packet: { input_files: '../r1/04_LOCAL_CCRA_REVIEW_REPORT.md' },
    files: { '04_LOCAL_CCRA_REVIEW_REPORT.md': null },
  });
  test.each([
    ['5d3e8f02-71ab-4c96-b0e4-8a27c1f9d653', []],
    ['e84b19c7-2f60-4da3-95b8-c07d3a6e12f4', ['turn-continuity']],
  ])('in %s', (thread, rules) =>
    expect(
      ruleIds(lint({ files: sampleProject({ ...review, others: [planning(thread)] }) })),
    ).toEqual(rules),
  );
});
