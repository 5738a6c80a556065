import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BIN, manyRuns, writeTree } from '../support/trees.js';

// V8 derives this tag from its flags, so the tag changes only if V8 took the new setting.
const WATCH_FLAGS = `
  const { cachedDataVersionTag } = require('node:v8');
  const before = cachedDataVersionTag();
  process.on('exit', () => console.error(cachedDataVersionTag() === before ? 'same' : 'changed'));
`;

test.each([
  [5, 'same'],
  [200, 'changed'],
])("after a lint of %i runs, V8's flags are: %s", (runs, flags) => {
  const watcher = join(writeTree({ 'watch.cjs': WATCH_FLAGS }), 'watch.cjs');
  const { stderr } = spawnSync(process.execPath, ['--require', watcher, BIN], {
    cwd: manyRuns(runs, {}),
    encoding: 'utf8',
  });
  expect(stderr).toBe(`${flags}\n`);
});
