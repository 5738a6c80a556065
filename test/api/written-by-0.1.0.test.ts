// What earlier releases wrote must go on meaning the same.
import { expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { verdicts } from '../support/lints.js';

test('the records and the baseline that 0.1.0 wrote', () => {
  const report = lint({ cwd: 'test/fixtures/written-by-0.1.0' });
  expect(verdicts(report)).toEqual({
    'ccpe/invocations/critic/r1': 'formal',
    'ccpe/invocations/critic/r2': 'blocked',
    'ccpe/invocations/critic/r3': 'formal',
    'ccpe/invocations/fact-checker/r1': 'formal',
    'ccpe/invocations/fact-checker/r2': 'blocked',
    'ccpe/invocations/main-session/r1': 'synthesis',
    'ccpe/invocations/splitter/r1': 'formal',
  });
  expect(report).toMatchObject({ findings: [], baseline: { hidden: 2, stale: [] } });
});
