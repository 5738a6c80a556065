import { describe, expect, test } from 'vitest';
import { lint, record } from '../../../src/index.js';
import { ruleIds } from '../../support/lints.js';
import { RUN, git, repository, sampleProject, sampleRun, writeTree } from '../../support/trees.js';

const reply =
  'The second section promises a cause and lists only symptoms, so the reader has to supply the ' +
  'link. Move the night-bus example forward and cut the closing paragraph.';
const LABELS = 'simulation-only\nexcluded-from-synthesis\nnot-a-formal-report\n\n';
const ROLE_PLAY = { reply, fields: { thread_id: 'main session' } };

const ADMISSIONS = {
  "a simulation's labels": { reply: LABELS + reply, fields: { simulation_only: 'true' } },
  'a flag in the packet': { reply, packet: { simulation_only: 'true' } },
  'the operator as carrier': ROLE_PLAY,
  'a sentence in the notes': { reply, files: { 'run-notes.md': '这份评审是主会话代写的。\n' } },
  'a sentence in another file': { reply, files: { 'memo.txt': 'This run was simulated.\n' } },
};

/** Returns the rules that fire when a committed run is replaced by some files. */
function afterReplacing(admitting, files) {
  const cwd = repository(sampleProject(admitting));
  expect(lint({ cwd }).runs[0].verdict).not.toBe('formal');
  writeTree(files, writeTree({ [RUN]: null }, cwd));
  return ruleIds(lint({ cwd, since: 'HEAD' }));
}

describe.each(Object.entries(ADMISSIONS))('%s', (_name, admitting) => {
  test.each([
    ['as it was', { reply }],
    ['with a word changed', { reply: reply.replace('closing', 'last') }],
    ['in another run', { reply, id: 'auditor', name: 'r7' }],
  ])('cannot go while the reply stays %s', (_how, example) =>
    expect(afterReplacing(admitting, sampleRun(example))).toEqual(['evidence-rewritten']),
  );

  test('may go with the reply, when the participant has really run', () =>
    expect(
      afterReplacing(admitting, sampleRun({ reply: 'Part three is sound. Keep it.' })),
    ).toEqual([]));
});

test('a short reply is recognised in its own run, and may recur in another', () => {
  const admitting = { ...ROLE_PLAY, reply: 'PASS.' };
  expect(afterReplacing(admitting, sampleRun({ reply: 'PASS.' }))).toEqual(['evidence-rewritten']);
  expect(afterReplacing(admitting, sampleRun({ reply: 'PASS.', name: 'r2' }))).toEqual([]);
});

test('a role-play may be set aside, and cannot come back by a later commit', () => {
  const cwd = repository(sampleProject(ROLE_PLAY));
  record(RUN, { cwd, blocked: true });
  expect(ruleIds(lint({ cwd, since: 'HEAD' }))).toEqual(['run-blocked']);
  git(cwd, 'add', '-A');
  git(cwd, 'commit', '-m', 'set aside');
  writeTree({ [RUN]: null, ...sampleRun({ reply }) }, cwd);
  expect(ruleIds(lint({ cwd, since: 'HEAD' }))).toEqual(['evidence-rewritten']);
});
