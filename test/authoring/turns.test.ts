import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lint, newTurn, record } from '../../src/index.js';
import { PLAN, REPORT } from '../support/ccra.js';
import { ruleIds } from '../support/lints.js';
import { RUN, cli, exists, readTree, sampleId, sampleProject, utf16 } from '../support/trees.js';
import { OUTLINE, Project } from '../support/workflows.js';

const REPORT_FILE = '04_LOCAL_CCRA_REVIEW_REPORT.md';
const PLAN_FILE = 'next-review-requirements.md';
const CCRA = { workflow: 'ccra-local-review', knowledgeBase: 'drafts' };

function reviewed(reply = REPORT, files = () => ({})) {
  const project = new Project();
  const run = project.prepare('auditor/r1', CCRA);
  project.write(files(run));
  project.answer(run, reply);
  const ask = (turn, inputs) =>
    newTurn(run, { cwd: project.cwd, task: 'Go on.', turn, inputs }).prompt;
  return { project, run, cwd: project.cwd, ask };
}

const messagesOf = ({ cwd }) => lint({ cwd }).findings.map(({ message }) => message);

describe('a Local CCRA report', () => {
  test('that the reviewer wrote itself stays as it is, and is sealed', () => {
    const { project, run } = reviewed(`See ${REPORT_FILE}.`, (folder) => ({
      [`${folder}/${REPORT_FILE}`]: REPORT,
    }));
    expect([messagesOf(project), project.read(`${run}/${REPORT_FILE}`)]).toEqual([[], REPORT]);
    project.edit(`${run}/${REPORT_FILE}`, 'fix_now', 'document_only');
    expect(ruleIds(lint({ cwd: project.cwd }))).toEqual(['evidence-rewritten']);
  });

  test('is missed where the reply is none, and can be given as a file afterwards', () => {
    const { project, run, cwd } = reviewed('The selector is wrong.');
    expect(messagesOf(project)).toEqual([expect.stringContaining('The review has no report')]);
    project.write({ '报告.md': utf16(REPORT) });
    expect(cli(cwd, ['record', run, '--no-reply', '--report', '报告.md']).status).toBe(0);
    expect(messagesOf(project)).toEqual([]);
    expect(() => record(run, { cwd, report: 'Another.' })).toThrow('already has another report');
  });

  test('that is revised in a later turn replaces the first, which is kept', () => {
    const { project, run, ask } = reviewed();
    const revised = REPORT.replace('fix_now', 'document_only');
    project.answer(run, revised, { prompt: ask(), append: true });
    expect(messagesOf(project)).toEqual([]);
    expect(project.read(`${run}/${REPORT_FILE}`)).toContain('document_only');
    expect(project.read(`${run}/${REPORT_FILE.replace('.md', '.withdrawn.md')}`)).toContain(
      'fix_now',
    );
  });

  test('that was edited in place is taken with a turn only where the caller names it', () => {
    const { project, run, ask } = reviewed();
    const prompt = ask('planning');
    project.edit(`${run}/${REPORT_FILE}`, 'fix_now', 'document_only');
    expect(() => project.answer(run, PLAN, { prompt, append: true })).toThrow('--report');
    const report = project.read(`${run}/${REPORT_FILE}`);
    expect(project.answer(run, PLAN, { prompt, append: true, report }).verdict).toBe('formal');
  });

  test('makes a run that took it stale when its own run has another turn', () => {
    const { project, run, ask } = reviewed();
    const next = project.review('critic/r1', { inputs: [`${run}/${REPORT_FILE}`] });
    expect(project.freshness(next)).toBe('current');
    project.answer(run, PLAN, { prompt: ask('planning'), append: true });
    expect(project.freshness(next)).toBe(`stale: turn ${run}/${REPORT_FILE}`);
  });
});

describe('a planning turn', () => {
  test('that was only prepared produces no plan, and holds the gate', () => {
    const { project, run, ask } = reviewed();
    ask('planning');
    expect(project.objections(run)).toEqual(['unanswered-turn']);
    project.write({ [`${run}/${PLAN_FILE}`]: PLAN });
    expect(messagesOf(project)).toEqual([
      expect.stringContaining('no planning turn that produced'),
    ]);
    expect(() => ask('planning')).toThrow('has no answer yet');
  });

  test.each([
    ['the report with a line added', `${REPORT}\n\nThat is all.`],
    ['a revised report', REPORT.replace('fix_now', 'document_only')],
  ])('is not answered by %s, and then takes the plan', (_name, reply) => {
    const { project, run, cwd, ask } = reviewed();
    const prompt = ask('planning');
    project.answer(run, reply, { prompt, append: true });
    expect(project.objections(run)).toEqual(['unanswered-turn']);
    expect(exists(cwd, `${run}/${PLAN_FILE}`)).toBe(false);
    project.answer(run, PLAN, { prompt, append: true });
    expect([project.objections(run), messagesOf(project)]).toEqual([[], []]);
  });

  test.each([
    ['a plan in its own layout', `After ${REPORT_FILE}: rerun the one case next time.`],
    ['the report followed by the plan', `${REPORT}\n\n${PLAN}`],
  ])('is answered by %s', (_name, reply) => {
    const { project, run, cwd, ask } = reviewed();
    project.answer(run, reply, { prompt: ask('planning'), append: true });
    expect([project.objections(run), exists(cwd, `${run}/${PLAN_FILE}`)]).toEqual([[], true]);
  });

  test.each(['given', 'written'])('is answered by a report where the plan is %s too', (way) => {
    const { project, run, ask } = reviewed();
    const prompt = ask('planning');
    if (way === 'written') project.write({ [`${run}/${PLAN_FILE}`]: PLAN });
    const plan = way === 'given' ? PLAN : undefined;
    project.answer(run, `${REPORT}\n\nThe plan is in its file.`, { prompt, append: true, plan });
    expect(project.objections(run)).toEqual([]);
  });

  test('from another thread rejects the run', () => {
    const { project, run, ask } = reviewed();
    const result = project.answer(run, PLAN, {
      prompt: ask('planning'),
      append: true,
      id: sampleId('other'),
    });
    expect(result.reasons).toEqual(['turn-continuity']);
  });

  test('does not hide that the review before it is a copy', () => {
    const { project } = reviewed();
    const copy = project.review('auditor/r2', { ...CCRA, reply: REPORT });
    const { prompt } = newTurn(copy, { cwd: project.cwd, task: 'Plan.', turn: 'planning' });
    expect(project.answer(copy, PLAN, { prompt, append: true }).reasons).toEqual([
      'duplicate-output',
    ]);
  });

  test('may be followed by a comparison, whose input then counts', () => {
    const { project, run, ask } = reviewed();
    project.answer(run, PLAN, { prompt: ask('planning'), append: true });
    project.write({ 'web.md': 'The web review.' });
    const prompt = ask('comparison_turn', ['web.md', run]);
    const result = project.answer(run, 'The web review is sharper.', { prompt, append: true });
    expect([result.runId, result.freshness, messagesOf(project)]).toEqual(['r1', 'current', []]);
    expect(project.read(`${run}/05_WEB_LOCAL_CCRA_COMPARISON.md`)).toBe(
      'The web review is sharper.\n',
    );
    project.write({ 'web.md': 'Another.' });
    expect(project.freshness(run)).toBe('stale: changed web.md');
    project.edit(`${run}/05_WEB_LOCAL_CCRA_COMPARISON.md`, 'sharper', 'duller');
    expect(project.statusOf(run).reasons).toEqual(['evidence-rewritten']);
  });
});

test.each([
  [(project) => project.prepare('critic/r1'), undefined, 'has no reply yet'],
  [(project) => project.skill('s1', {}), undefined, 'has no carrier'],
  [(project) => project.review('critic/r1'), 'planning', 'follows a Local CCRA review'],
  [(project) => project.review('critic/r1'), 'planing', 'Did you mean planning?'],
])('a turn that cannot be taken is not prepared (%#)', (make, turn, message) => {
  const project = new Project();
  const run = make(project);
  const before = readTree(project.cwd);
  expect(() => newTurn(run, { cwd: project.cwd, task: 'Go on.', turn })).toThrow(message);
  expect(readTree(project.cwd)).toEqual(before);
});

describe('--folder', () => {
  test.each([false, true])('places a run anywhere in the project (made already: %s)', (isMade) => {
    const project = new Project();
    if (isMade) mkdirSync(join(project.cwd, '评审 记录/第四轮/pilot-02'), { recursive: true });
    const run = project.review('critic', { folder: '评审 记录\\第四轮\\pilot-02' });
    expect(project.gate(run).runs).toMatchObject([
      { path: '评审 记录/第四轮/pilot-02', runId: 'pilot-02', accepted: true },
    ]);
    const redo = project.review('critic', { supersedes: run, folder: '评审 记录/第五轮/pilot-02' });
    expect([project.freshness(run), project.freshness(redo)]).toEqual(['superseded', 'current']);
  });

  test.each([
    ['../outside', 'not inside this project'],
    ['.', 'not inside this project'],
    ['drafts', 'already exists'],
    [`${OUTLINE}/r1`, 'is a file'],
    [`${RUN}/inner`, 'inside another run'],
    ['node_modules/r1', 'where no lint looks'],
    ['reviews/con', 'cannot be a folder name'],
  ])('refuses %s', (folder, message) => {
    const project = new Project(sampleProject());
    expect(() => project.prepare('critic', { folder })).toThrow(message);
    expect(exists(project.cwd, `${folder}/prompt-to-send.md`)).toBe(false);
  });
});

test.each([
  [{ 'a.md': '# 提纲\n\n用 React 重写前端。\n' }, {}, 'which is Chinese'],
  [{ 'a.md': '# Outline\n\nRewrite the front end.\n' }, {}, 'which is English'],
  [
    { 'a/说明.md': utf16('这是第四轮的材料。\n'), 'a/x.py': 'import os\n'.repeat(50) },
    {},
    'which is Chinese',
  ],
  [{ 'a.csv': 'id,name\n1,one\n' }, {}, 'main language of the inputs.'],
  [{ 'a.md': '# Outline\n' }, { language: '中文' }, 'in this language: 中文.'],
])('the language that a prompt asks for (%#)', (files, options, sentence) => {
  const project = new Project(files);
  const inputs = [Object.keys(files)[0].split('/')[0]];
  const run = project.prepare('critic/r1', { inputs, ...options });
  expect(project.read(`${run}/prompt-to-send.md`)).toContain(sentence);
});

test("another run's language is that of its reply, and not of its metadata", () => {
  const project = new Project();
  const first = project.review('critic/r1', { reply: '第二点没有证据。' });
  const run = project.prepare('auditor/r1', { inputs: [first] });
  expect(project.read(`${run}/prompt-to-send.md`)).toContain('which is Chinese');
});

test('a run that a person carries waits without an error, until its reply comes', () => {
  const project = new Project();
  const run = project.prepare('critic/r1', { mode: 'manual_handoff' });
  expect([cli(project.cwd).status, cli(project.cwd, ['gate', run]).status]).toEqual([0, 1]);
  record(run, { cwd: project.cwd, reply: 'Cut the ending.', attest: 'web chat of 5 January' });
  expect([messagesOf(project), project.gate(run).passed]).toEqual([[], true]);
});
