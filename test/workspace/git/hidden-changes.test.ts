import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lint } from '../../../src/index.js';
import { ruleIds } from '../../support/lints.js';
import {
  errorsOfEachGuard,
  errorsOfHook,
  expectOfEachGuard,
  simulated,
  stage,
  start,
} from '../../support/repositories.js';
import {
  BIN,
  OUTPUT,
  RUN,
  git,
  onWindows,
  read,
  repository,
  sampleFolder,
  sampleProject,
  sampleRun,
  under,
  writeProject,
  writeTree,
} from '../../support/trees.js';

const R2 = sampleFolder({ name: 'r2' });
const FAKED = ['simulation-flag'];
const REWRITTEN = ['evidence-rewritten'];
const rewrite = (root, file = OUTPUT) =>
  writeTree({ [file]: read(root, file).replace('cut the', 'keep the') }, root);

describe('what git ignores', () => {
  test.each([
    ['in the run', { [`${R2}/.gitignore`]: '*' }],
    ['at the top', { '.gitignore': 'r2/\n' }],
  ])('a new .gitignore %s hides no run', (_where, files) =>
    expectOfEachGuard(writeTree({ ...simulated('r2'), ...files }, start()), FAKED),
  );

  test('a run in a folder that was ignored before is checked, but is no part of a commit', () => {
    const root = writeTree(simulated('r2'), start({ project: { '.gitignore': 'r2/\n' } }));
    expect(errorsOfEachGuard(root)).toEqual([FAKED, FAKED, []]);
    expect(lint({ cwd: root, since: 'HEAD' }).note).toContain('git ignores records of 1 run');
  });

  test('ignored notes count against a run that is committed', () => {
    const run = sampleRun({ name: 'r2', files: { 'run-notes.md': 'simulation_only: true\n' } });
    expectOfEachGuard(
      writeTree(run, start({ project: { '.gitignore': 'run-notes.md\n' } })),
      FAKED,
    );
  });

  test('a run that is moved into an ignored folder is deleted', () => {
    const root = start({ project: { '.gitignore': 'attic/\n' } });
    expectOfEachGuard(writeTree({ [RUN]: null, ...under('attic', sampleRun()) }, root), REWRITTEN);
  });

  test('a run that is a repository of its own is checked', () => {
    const root = writeTree(simulated('r2'), start());
    git(join(root, R2), 'init');
    expect(errorsOfHook(root)).toEqual(FAKED);
  });
});

describe('what git does not compare', () => {
  test.each(['--assume-unchanged', '--skip-worktree'])('a rewrite under %s', (flag) => {
    const root = start();
    git(root, 'update-index', flag, OUTPUT);
    expect(ruleIds(lint({ cwd: root, since: 'HEAD' }))).toEqual([]);
    expect(ruleIds(lint({ cwd: rewrite(root), since: 'HEAD' }))).toEqual(REWRITTEN);
  });

  test('a sparse checkout deletes nothing', () => {
    const root = start();
    git(root, 'sparse-checkout', 'set', '--no-cone', '/*', `!/${RUN}/`);
    expectOfEachGuard(writeTree(sampleRun({ name: 'r2' }), root), []);
  });

  test.each([{}, { '.gitattributes': null }])(
    'a file that is stored through a filter, with %j',
    (files) => {
      const root = repository(sampleProject());
      git(root, 'config', 'filter.coded.clean', 'base64');
      git(root, 'config', 'filter.coded.smudge', 'base64 -d');
      stage(root, { '.gitattributes': 'returned-output.md filter=coded\n' });
      git(root, 'add', '--renormalize', '.');
      git(root, 'commit', '-m', 'filter');
      expect(git(root, 'show', `HEAD:${OUTPUT}`)).not.toContain('cut the');
      expectOfEachGuard(writeTree(files, root), []);
      expectOfEachGuard(rewrite(root), REWRITTEN);
    },
  );

  test.skipIf(onWindows)('the file behind a linked output', () => {
    const root = writeProject({ project: { [OUTPUT]: null, 'kept.md': sampleProject()[OUTPUT] } });
    symlinkSync('../../../../kept.md', join(root, OUTPUT));
    git(root, 'init');
    stage(root, {});
    git(root, 'commit', '-m', 'start');
    expectOfEachGuard(rewrite(root, 'kept.md'), REWRITTEN);
  });
});

describe('submodules', () => {
  function withSubmodule(outer, path, inner) {
    const root = repository(outer);
    git(root, '-c', 'protocol.file.allow=always', 'submodule', 'add', inner, path);
    git(root, 'commit', '-m', 'submodule');
    return root;
  }

  test.each([
    ['a fake', (inner) => writeTree(simulated('r2'), inner), FAKED],
    ['a rewrite', rewrite, REWRITTEN],
    ['an honest run', (inner) => writeTree(sampleRun({ name: 'r2' }), inner), []],
  ])('%s in one is judged, and is part of a commit once it is recorded', (_name, change, rules) => {
    const root = withSubmodule({ 'README.md': '' }, 'inner', start());
    const inner = change(join(root, 'inner'));
    expect(errorsOfEachGuard(root)).toEqual([rules, rules, []]);
    stage(inner, {});
    git(inner, 'commit', '-m', 'work');
    expectOfEachGuard(root, rules);
  });

  test('one that is removed takes its runs with it', () => {
    const root = withSubmodule({ 'README.md': '' }, 'inner', start());
    git(root, 'rm', 'inner');
    expectOfEachGuard(root, REWRITTEN);
  });

  test('one that becomes a plain folder is compared with what it held', () => {
    const root = withSubmodule({ 'README.md': '' }, 'inner', repository(sampleProject()));
    git(root, 'rm', '--cached', 'inner');
    expectOfEachGuard(writeTree({ 'inner/.git': null, '.gitmodules': null }, root), []);
    expectOfEachGuard(rewrite(root, `inner/${OUTPUT}`), REWRITTEN);
  });

  test("a real commit's own index is not taken for a submodule's", () => {
    const root = withSubmodule({ 'README.md': '' }, 'inner', start());
    writeTree(
      { '.git/hooks/pre-commit': `#!/bin/sh\n"${process.execPath}" "${BIN}" --staged\n` },
      root,
    );
    chmodSync(join(root, '.git/hooks/pre-commit'), 0o755);
    git(writeTree({ 'README.md': 'More.' }, root), 'commit', '-am', 'unrelated');
    git(rewrite(join(root, 'inner')), 'commit', '-am', 'rewrite');
    expect(() => git(root, 'commit', '-am', 'record it')).toThrow(/evidence-rewritten/);
  });

  test('a CCPE root that was never checked out leaves runs formal and unchecked', () => {
    const files = Object.entries(sampleProject());
    const isInRoot = ([path]) => path.startsWith('ccpe-system/');
    const ccpeRoot = files
      .filter(isInRoot)
      .map(([path, text]) => [path.replace('ccpe-system/', ''), text]);
    const origin = withSubmodule(
      Object.fromEntries(files.filter((file) => !isInRoot(file))),
      'ccpe-system',
      repository(Object.fromEntries(ccpeRoot)),
    );
    const cwd = writeTree({});
    git(cwd, 'clone', origin, '.');
    expect(lint({ cwd }).runs).toMatchObject([
      { verdict: 'formal', unchecked: expect.arrayContaining(['artifact-missing']) },
    ]);
    expectOfEachGuard(writeTree(sampleRun({ name: 'r2' }), cwd), []);
  });
});
