import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { memoized } from '../../src/common/memoized.js';

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc');
const MEGABYTE = 1_000_000;

function heapInUse() {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

test('a remembered label does not keep the file that it was cut from in memory', () => {
  const lengthOf = memoized((text) => text.length);
  const before = heapInUse();
  for (let file = 0; file < 100; file++) {
    lengthOf(`the label of file ${file}`.padEnd(MEGABYTE, '.').slice(0, 30));
  }
  expect(heapInUse() - before).toBeLessThan(20 * MEGABYTE);
  expect(lengthOf('still in use')).toBe(12);
});
