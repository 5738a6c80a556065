import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { simulated, stage, start } from '../support/repositories.js';
import { cli, git, sampleRun, writeProject, writeTree } from '../support/trees.js';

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
});
