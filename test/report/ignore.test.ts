import { expect, test } from 'vitest';
import { SIMULATED } from '../support/examples.js';
import { RUN, cli, writeProject } from '../support/trees.js';

test('an ignored run is left out, and still fails a gate and taints a synthesis', () => {
  const root = writeProject({
    ...SIMULATED,
    others: [{ kind: 'synthesis' }],
    project: { '.ccpelintrc.json': '{"ignore":["**/critic"]}' },
  });
  expect([cli(root, ['-f', 'json']).json().runs, cli(root, ['gate', RUN]).status]).toMatchObject([
    [{ verdict: 'rejected', reasons: ['synthesis-sources'] }],
    1,
  ]);
});
