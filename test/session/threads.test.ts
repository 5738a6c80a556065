import { createRequire } from 'node:module';
import { expect, test, vi } from 'vitest';
import { SIMULATED, STALE } from '../support/examples.js';
import { manyRuns, sampleRun, writeTree } from '../support/trees.js';

// Threads start from the built worker, so the built package is tested.
const require = createRequire(import.meta.url);
const { lint } = require('../../dist/index.cjs');

const sleep = (ms) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

test('a second thread checks part of a large project, and the report is the same', () => {
  const cwd = writeTree(sampleRun({ ...SIMULATED, name: 'z' }), manyRuns(3100, STALE));
  const alone = lint({ cwd, overlay: { 'unrelated.txt': '' } });

  vi.spyOn(require('node:os'), 'availableParallelism').mockReturnValue(2);
  const threads = require('node:worker_threads');
  const { receiveMessageOnPort } = threads;
  const fromThread = [];
  vi.spyOn(threads, 'receiveMessageOnPort').mockImplementation((port) => {
    const received = receiveMessageOnPort(port);
    for (const { summary } of received?.message ?? []) fromThread.push(summary.runId);
    return received;
  });
  // The main thread dawdles until the other has answered, however busy the machine is.
  const shared = lint({ cwd, onProgress: () => fromThread.length === 0 && sleep(15) });

  expect(fromThread[0]).toBe('z');
  expect(shared).toEqual(alone);
});
