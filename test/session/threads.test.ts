import { expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { SIMULATED, STALE } from '../support/examples.js';
import { cli, manyRuns, sampleRun, writeTree } from '../support/trees.js';

test('a project large enough for a second thread gets the same report', () => {
  const cwd = writeTree(sampleRun({ ...SIMULATED, name: 'z' }), manyRuns(3100, STALE));
  expect(cli(cwd, ['-f', 'json']).json()).toEqual(lint({ cwd, overlay: { 'unrelated.txt': '' } }));
});
