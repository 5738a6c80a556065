import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { SENT, SIMULATED } from '../support/examples.js';
import { ruleIds } from '../support/lints.js';
import { simulated, stage, start } from '../support/repositories.js';
import { cli, git, sampleFolder, sampleRun, writeProject, writeTree } from '../support/trees.js';

describe('--since', () => {
  test('compares with the merge base, and covers uncommitted work', () => {
    const root = start();
    git(root, 'branch', 'work');
    stage(root, simulated('on-main'));
    git(root, 'commit', '-m', 'main moves on');
    git(root, 'checkout', 'work');
    stage(root, simulated('committed'));
    git(root, 'commit', '-m', 'work');
    writeTree(sampleRun({ name: 'untracked' }), root);
    expect(
      cli(root, ['--since', 'main', '-f', 'json'])
        .json()
        .runs.map(({ runId }) => runId),
    ).toEqual(['committed', 'untracked']);
  });

  test('names the reason when it cannot compare', () => {
    const root = start();
    git(root, 'tag', 'first');
    git(root, 'commit', '--allow-empty', '-m', 'second');
    const shallow = writeTree({});
    git(shallow, 'clone', '--depth', '1', pathToFileURL(root).href, '.');
    const failures = [
      cli(writeProject(), ['--staged']),
      cli(root, ['--since', 'nowhere']),
      cli(root, ['--since=--output=x']),
      cli(shallow, ['--since', 'first']),
    ];
    expect(failures).toMatchObject(
      [
        'not in a git repository',
        'does not know the ref nowhere',
        'does not know',
        'shallow clone',
      ].map((reason) => ({
        status: 2,
        stderr: expect.stringContaining(reason),
      })),
    );
  });

  /** Commits each state of a run to a branch. The last is left uncommitted if `isLastOpen`. */
  function branchWith(states, isLastOpen) {
    const root = start();
    git(root, 'checkout', '-b', 'work');
    for (const state of states) {
      stage(root, sampleRun({ name: 'r2', ...state }));
      if (!isLastOpen || state !== states.at(-1)) git(root, 'commit', '-m', 'work');
    }
    return ruleIds(lint({ cwd: root, since: 'main' }));
  }
  const REJECT = { reply: 'Reject it.' };
  const APPROVE = { reply: 'Approve it.' };
  const withTurn = (turn) => ({ reply: `Reject it.\n\n# Next Turn\n\n${turn}` });

  describe.each([true, false])(
    'a run that the branch added (the last edit is open: %s)',
    (isOpen) => {
      test.each([
        ['rewritten', [REJECT, APPROVE], ['evidence-rewritten']],
        [
          'rewritten in its second turn',
          [REJECT, withTurn('No.'), withTurn('Yes.')],
          ['evidence-rewritten'],
        ],
        ['rid of its admission', [{ ...REJECT, ...SIMULATED }, REJECT], ['evidence-rewritten']],
        [
          'rewritten while it was unsound',
          [REJECT, { ...REJECT, fields: { thread_id: null } }, APPROVE],
          ['evidence-rewritten'],
        ],
        ['prepared, answered and continued', [SENT, REJECT, withTurn('No.')], []],
      ])('and then %s', (_name, states, rules) =>
        expect(branchWith(states, isOpen)).toEqual(rules),
      );
    },
  );

  test.each([true, false])(
    'a rewrite that is undone is forgiven (the undoing is open: %s)',
    (isOpen) => expect(branchWith([REJECT, APPROVE, { ...REJECT }], isOpen)).toEqual([]),
  );

  test('a rewrite that was undone cannot be made again', () =>
    expect(branchWith([REJECT, APPROVE, { ...REJECT }, { ...APPROVE }], true)).toEqual([
      'evidence-rewritten',
    ]));

  test.each([
    ['leaves alone', {}, []],
    ['rewrites', sampleRun({ name: 'r2', ...APPROVE }), ['evidence-rewritten']],
    ['drops', { [sampleFolder({ name: 'r2' })]: null }, ['evidence-rewritten']],
  ])('a merge that %s the run it brings in', (_name, files, rules) => {
    const cwd = start();
    git(cwd, 'checkout', '-b', 'side');
    stage(cwd, sampleRun({ name: 'r2', ...REJECT }));
    git(cwd, 'commit', '-m', 'review');
    git(cwd, 'checkout', '-b', 'work', 'main');
    git(cwd, 'merge', '--no-ff', '--no-commit', 'side');
    stage(cwd, files);
    expect(ruleIds(lint({ cwd, staged: true }))).toEqual(rules);
    git(cwd, 'commit', '-m', 'merge');
    expect(ruleIds(lint({ cwd, since: 'main' }))).toEqual(rules);
  });
});
