import { expect, test } from 'vitest';
import { fix, record, writeBaseline } from '../../src/index.js';
import { RUN, sampleProject, writeTree } from '../support/trees.js';

test('what writes to the disk takes no files from memory', () => {
  const options = { cwd: writeTree({}), files: sampleProject() };
  for (const write of [
    () => fix(options),
    () => writeBaseline(options),
    () => record(RUN, options),
  ])
    expect(write).toThrow('writes to the disk');
});
