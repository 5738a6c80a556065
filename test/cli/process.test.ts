import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { SIMULATED } from '../support/examples.js';
import { BIN, manyRuns, onWindows } from '../support/trees.js';

describe.skipIf(onWindows)('the process', () => {
  const shell = (cwd, script) =>
    spawnSync('bash', ['-c', script, process.execPath, BIN], {
      cwd,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
  let root;
  const large = () => (root ??= manyRuns(1000, SIMULATED));

  test('a closed pipe gives no stack trace and keeps the exit code', () =>
    expect(shell(large(), '"$0" "$1" | head -1; exit ${PIPESTATUS[0]}')).toMatchObject({
      status: 1,
      stderr: '',
    }));

  test('a slow reader gets the whole report', () =>
    expect(
      JSON.parse(shell(large(), '"$0" "$1" -f json | (sleep 1; cat)').stdout).findings,
    ).toHaveLength(1000));

  test('few file handles are enough', () =>
    expect(shell(large(), 'ulimit -n 48; "$0" "$1"').stdout).toContain(
      '1001 runs: 1 formal, 1000 rejected. 1000 errors',
    ));

  test('Ctrl-C ends it at once, without a verdict', async () => {
    const child = spawn(process.execPath, [BIN, '-f', 'json'], { cwd: large() });
    await once(child.stdout, 'readable');
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([null, 'SIGINT']);
  });
});
