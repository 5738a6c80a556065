import { expect, test } from 'vitest';
import { verdictsWith } from '../../support/lints.js';

test('the session that ran a skill is no separate carrier', () =>
  expect(
    verdictsWith(
      { fields: { thread_id: '5d3e8f02-71ab-4c96-b0e4-8a27c1f9d653' } },
      {
        kind: 'skill',
        files: { 'run-metadata.json': '{"thread_id":"5d3e8f02-71ab-4c96-b0e4-8a27c1f9d653"}' },
      },
    ),
  ).toEqual(['rejected', 'formal']));
