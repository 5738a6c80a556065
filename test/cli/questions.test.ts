import { expect, test } from 'vitest';
import { gate } from '../../src/index.js';
import { disk } from '../../src/workspace/disk.js';
import { RUN, cli, manyRuns, read, sampleFolder } from '../support/trees.js';

const SYNTHESIS = 'ccpe/invocations/main-session/r1';

test.each([
  [[RUN], 0],
  [[RUN, '--require', 'critic'], 0],
  [[RUN, '--require', 'critic,fact-checker'], 1],
  [[SYNTHESIS], 1],
  [[SYNTHESIS, '--accept', 'synthesis'], 0],
  [[SYNTHESIS, '--accept', 'synthesis', '--require', 'main-session'], 1],
  [['ccpe/invocations/critic'], 1],
  [[RUN, '--accept', 'rejected'], 2],
  [[RUN, 'drafts'], 2],
  [[], 2],
])('gate %j exits %i', (args, status) =>
  expect(cli('example', ['gate', ...args]).status).toBe(status),
);

test('gate gives the causes', () => {
  expect(cli('example', ['gate', 'ccpe/invocations/critic/r2']).stdout).toMatch(
    /carrier-not-distinct[^]*returned-output\.md:6:14[^]*No: 1 of 1/,
  );
  expect(cli('example', ['gate', RUN, '--require', 'x', '-f', 'json']).json()).toMatchObject({
    passed: false,
    missingParticipants: ['x'],
    runs: [{ accepted: true }],
  });
});

test('gate lists a folder once, however many arguments lie in it', () => {
  const cwd = manyRuns(50);
  const entriesListedFor = (paths) => {
    let total = 0;
    const list = (folder) => {
      const entries = disk.list(folder);
      total += entries.length;
      return entries;
    };
    expect(gate(paths, { cwd, source: { ...disk, list } }).passed).toBe(true);
    return total;
  };
  const named = Array.from({ length: 50 }, (_, index) => sampleFolder({ name: `n${index}` }));
  expect(entriesListedFor(named)).toBeLessThan(2 * entriesListedFor(['ccpe/invocations/critic']));
});

test('status has a line for each run, and filters', () => {
  expect(cli('example', ['status']).stdout).toMatch(
    /^ +critic +\S+critic\/r2 +- +rejected +unknown +redo: carrier-not-distinct$/m,
  );
  expect(
    cli('example', [
      'status',
      '--verdict',
      'formal,synthesis',
      '--participant',
      'critic',
      '-f',
      'json',
    ]).json().runs,
  ).toMatchObject([{ path: RUN }]);
});

test('explain prints the docs page, and rules lists every rule', () => {
  expect(cli('.', ['explain', 'packet-only']).stdout).toBe(read('docs/rules', 'packet-only.md'));
  expect(cli('.', ['rules']).stdout.trim().split('\n')).toHaveLength(
    cli('.', ['rules', '-f', 'json']).json().rules.length,
  );
});
