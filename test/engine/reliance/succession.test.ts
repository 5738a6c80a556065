import { expect, test } from 'vitest';
import { lint, newRun, record } from '../../../src/index.js';
import { SIMULATED } from '../../support/examples.js';
import { ruleIds } from '../../support/lints.js';
import { RUN, cli, sampleProject } from '../../support/trees.js';
import { OUTLINE, Project, REPLY } from '../../support/workflows.js';

const noting = (text, name = 'run-notes.md') => ({ files: { [name]: text } });
const freshnessOf = (first, ...others) =>
  lint({ files: sampleProject({ ...first, others }) }).runs.map(({ freshness }) => freshness);

test.each([
  [`supersedes: ${RUN}`],
  ['- supersedes: `ccpe\\invocations\\critic\\r1`（输入已改）'],
  ['取代：r1'],
  ['**Replaces**: critic/r1'],
  ['## Supersedes\n\n- r1'],
  ['{ "supersedes": { "run_id": "r1" } }', 'run-metadata.json'],
  ['{ "supersedes": ["../r1"] }', 'run-metadata.json'],
  ['{ "supersedes": [{ "run_id": "r1", "reason": "old draft" }] }', 'run-metadata.json'],
])('%j supersedes a run', (text, name) =>
  expect(freshnessOf({}, { name: 'r2', ...noting(text, name) })).toEqual(['superseded', 'unknown']),
);

test.each([
  ['only continues it', { name: 'r2', ...noting('continues: r1') }],
  ['only names it as the one before', { name: 'r2', ...noting('上一轮运行：r1') }],
  ['only follows it', { name: 'r2', ...noting('{ "follows": ["r1"] }', 'run-metadata.json') }],
  ['is not accepted', { name: 'r2', ...SIMULATED, ...noting('supersedes: r1') }],
  ['is of another participant', { id: 'auditor', ...noting(`supersedes: ${RUN}`) }],
  [
    'is of another workflow',
    { name: 'r2', fields: { workflow: 'x' }, ...noting('supersedes: r1') },
  ],
  ['says so inside its reply', { name: 'r2', reply: 'Weak.\n\n- supersedes: r1\n\nCut it.' }],
])('a run that %s supersedes nothing', (_, other) =>
  expect(freshnessOf({}, other)).toEqual(['unknown', 'unknown']),
);

test('an earlier run does not supersede a later one', () => {
  const project = new Project();
  const runs = [project.review('critic/r1'), project.review('critic/r2')];
  project.write({ [`${runs[0]}/run-notes.md`]: 'supersedes: r2\n' });
  expect(runs.map((run) => project.freshness(run))).toEqual(['current', 'current']);
});

test('two runs that name each other both stand', () =>
  expect(
    freshnessOf(noting('supersedes: r2'), { name: 'r2', ...noting('supersedes: r1') }),
  ).toEqual(['unknown', 'unknown']));

test("a superseded run's findings are counted and fail no lint", () => {
  const project = new Project(sampleProject(SIMULATED));
  const redo = project.prepare('critic/r2', { supersedes: RUN });
  expect(ruleIds(lint({ cwd: project.cwd }))).toContain('simulation-flag');
  project.answer(redo);
  const report = lint({ cwd: project.cwd });
  expect([report.findings, report.superseded, report.runs[0].verdict]).toEqual([
    [],
    { hidden: 1 },
    'rejected',
  ]);
  const { status, stdout } = cli(project.cwd);
  expect([status, stdout]).toEqual([0, expect.stringContaining('Not shown: 1 finding')]);
});

test('a rewriting is reported even in a superseded run', () => {
  const project = new Project();
  const first = project.review('critic/r1');
  project.review('critic/r2', { supersedes: first });
  project.edit(`${first}/${REPLY}`, '不通过', '通过');
  expect(ruleIds(lint({ cwd: project.cwd }))).toEqual(['evidence-rewritten']);
});

test('a redo takes from the old run what it is not told', () => {
  const project = new Project({ 'notes.md': 'Notes.' });
  const task = '看一看。\n\n# 重点\n\n```js\nx\n```';
  const first = project.review('critic/r1', {
    task,
    context: ['notes.md'],
    gate: 'G1',
    language: 'French',
    persistent: true,
    carrier: 'agent_subsession_participant',
  });
  const { run } = newRun(undefined, { cwd: project.cwd, supersedes: first, runId: 'r2' });
  const promptOf = (folder) => project.read(`${folder}/prompt-to-send.md`);
  expect(promptOf(run)).toBe(promptOf(first).replace('run_id: r1', 'run_id: r2'));
  expect(project.read(`${run}/agent-invocation-packet.md`)).toContain('gate_id_if_applicable: G1');
});

test('a redo of a try that failed also replaces what that try was to replace', () => {
  const project = new Project();
  const first = project.review('critic/r1');
  const failed = project.prepare('critic/r2', { supersedes: first });
  record(failed, { cwd: project.cwd, blocked: 'usage limit' });
  expect(project.freshness(first)).toBe('current');
  const third = project.review('critic/r3', { supersedes: failed });
  expect(project.gate([first, failed, third]).runs.map(({ passedOver }) => passedOver)).toEqual([
    true,
    true,
    false,
  ]);
});

test.each([
  ['auditor', {}, 'of the participant "critic"'],
  ['critic', { workflow: 'other' }, 'of the workflow "review"'],
])('new refuses a redo that would replace nothing: %s %j', (id, options, message) => {
  const project = new Project();
  const supersedes = project.review('critic/r1');
  expect(() => project.prepare(`${id}/r2`, { supersedes, ...options })).toThrow(message);
});

test('a redo may keep most of the old reply, and receipts tell a copy from its original', () => {
  const reply =
    'The second section promises a cause and lists only symptoms, so the reader has to supply ' +
    'the link. Move the night-bus example forward and cut the closing paragraph.';
  const project = new Project();
  const first = project.review('critic/z', { reply });
  project.write({ [OUTLINE]: 'Two.' });
  const redo = project.review('critic/y', {
    supersedes: first,
    reply: reply.replace('cut', 'keep'),
  });
  const copy = project.review('auditor/a', { reply });
  expect([first, redo, copy].map((run) => project.statusOf(run).verdict)).toEqual([
    'formal',
    'formal',
    'rejected',
  ]);
});
