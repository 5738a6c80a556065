import { expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { RULE_BY_ID } from '../../src/rules/index.js';
import { sampleProject } from '../support/trees.js';

test('a rule that throws never leaves a run formal', () => {
  const rule = RULE_BY_ID.get('stale-status');
  const { check } = rule;
  rule.check = () => {
    throw new Error('broken');
  };
  try {
    expect(lint({ files: sampleProject() }).runs[0]).toMatchObject({
      verdict: 'rejected',
      causes: [{ message: expect.stringContaining('stale-status') }],
    });
  } finally {
    rule.check = check;
  }
});
