import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { lint } from '../../../src/index.js';
import { verdicts } from '../../support/lints.js';
import { errorsOfHook, simulated } from '../../support/repositories.js';
import {
  RUN,
  git,
  read,
  repository,
  sampleFolder,
  sampleProject,
  writeTree,
} from '../../support/trees.js';

const WORKTREE = '.claude/worktrees/agent';

function withWorktree(files = {}) {
  const root = repository({ ...sampleProject(), ...files });
  git(root, 'worktree', 'add', WORKTREE);
  writeTree(simulated('r2'), join(root, WORKTREE));
  return root;
}

test.each([{}, { '.gitignore': '.claude/\n' }])("an agent's worktree is left out (%j)", (files) => {
  const cwd = withWorktree(files);
  expect(verdicts(lint({ cwd }))).toEqual({ [RUN]: 'formal' });
  expect(lint({ cwd, since: 'HEAD' }).runs).toEqual([]);
});

test('it is still left out after the project has moved', () => {
  const root = withWorktree();
  renameSync(root, `${root}-moved`);
  expect(verdicts(lint({ cwd: `${root}-moved` }))).toEqual({ [RUN]: 'formal' });
});

test('it is linted when it is asked for, or from within', () => {
  const cwd = withWorktree();
  expect(lint({ cwd, paths: [WORKTREE] }).summary).toMatchObject({ runs: 2, errors: 1 });
  expect(lint({ cwd: join(cwd, WORKTREE), since: 'HEAD' }).summary).toMatchObject({
    runs: 1,
    errors: 1,
  });
});

test("another repository's worktree is linted", () => {
  const cwd = repository(sampleProject());
  git(repository(sampleProject()), 'worktree', 'add', join(cwd, 'other'));
  expect(lint({ cwd }).summary.runs).toBe(2);
});

test.each([sampleFolder({ name: 'r2' }), 'ccpe/invocations/critic'])(
  'a .git file in %s hides no run',
  (folder) => {
    const cwd = withWorktree();
    writeTree({ ...simulated('r2'), [`${folder}/.git`]: read(cwd, `${WORKTREE}/.git`) }, cwd);
    expect(lint({ cwd }).summary).toMatchObject({ runs: 2, errors: 1 });
  },
);

test('its copy of a run does not excuse deleting that run, and its config is its own', () => {
  const cwd = withWorktree();
  expect(
    lint({ cwd: writeTree({ [`${WORKTREE}/.ccpelintrc.json`]: '{' }, cwd), since: 'HEAD' }).runs,
  ).toEqual([]);
  expect(errorsOfHook(writeTree({ [RUN]: null }, cwd))).toEqual(['evidence-rewritten']);
});
