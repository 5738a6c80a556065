import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { approve, newTurn, record, status } from '../../src/index.js';
import { ARTIFACT, RUN, cli, json, notepad, sampleId, sampleProject } from '../support/trees.js';
import { OUTLINE, Project, REPLY, answerTo, carriedOut } from '../support/workflows.js';

const EDITED = { [OUTLINE]: '# Trams\n' };
const ROLE_PLAYED = sampleProject({ fields: { thread_id: 'main session' } });
const LONG_REVIEW =
  'The second section promises a cause and lists only symptoms, so the reader has to supply the ' +
  'link. Move the night-bus example forward and cut the closing paragraph.';
const BOTH = { require: ['critic', 'auditor'] };
const staged = (stages) => new Project({ '.ccpelintrc.json': json({ stages }) });

test('a stale run passes only where that is allowed, and the yes says so', () => {
  const project = new Project();
  const run = project.review('critic/r1');
  project.write(EDITED);
  const refusal = cli(project.cwd, ['gate', run]);
  expect([refusal.status, refusal.stdout]).toEqual([
    1,
    expect.stringContaining(`${OUTLINE} has changed`),
  ]);
  const allowed = cli(project.cwd, ['gate', run, '--accept', 'stale']);
  expect([allowed.status, allowed.stdout]).toEqual([
    0,
    expect.stringMatching(/^Yes.*1 stale run/m),
  ]);
});

test('a yes tells of a newer artifact', () => {
  const project = new Project();
  const run = project.review('critic/r1');
  expect(cli(project.cwd, ['gate', run]).stdout).not.toContain('newer artifact');
  project.edit(ARTIFACT, 'weakest', 'strongest');
  expect(cli(project.cwd, ['gate', run]).stdout).toMatch(/^Yes.*newer artifact for critic/m);
});

describe('a run is refused, whatever is accepted, if it rests on', () => {
  const ANYTHING = { acceptStale: true, acceptSynthesis: true };

  test('a role-played run, at any distance', () => {
    const project = new Project(ROLE_PLAYED);
    const first = project.review('auditor/r1', { inputs: [RUN] });
    project.skill('s1', { 'parts/1.md': 'One.' }, { inputs: [first] });
    const last = project.review('auditor/r2', { inputs: ['parts/1.md'] });
    expect(project.gate(last, ANYTHING).runs).toMatchObject([
      {
        verdict: 'formal',
        accepted: false,
        objections: [{ message: `It rests on ${RUN}, which is rejected.` }],
      },
    ]);
  });

  test('a run that has been withdrawn since', () => {
    const project = new Project(ROLE_PLAYED);
    const run = project.review('auditor/r1', { inputs: [RUN] });
    record(RUN, { cwd: project.cwd, blocked: true });
    expect(project.objections(run, ANYTHING)).toEqual(['unsound-source']);
  });

  test('a run whose correction has not come yet', () => {
    const project = new Project();
    const first = project.review('critic/r1');
    newTurn(first, { cwd: project.cwd, task: 'Correct it.' });
    const run = project.review('auditor/r1', { inputs: [first] });
    expect(project.objections(run, ANYTHING)).toEqual(['unsound-source']);
  });

  test('a skill that was never carried out', () => {
    const skill = sampleProject({
      kind: 'skill',
      fields: { files_written: '- parts/1.md', procedure_steps_completed: null },
    });
    const project = new Project({ ...skill, 'parts/1.md': 'One.' });
    const run = project.review('critic/r1', { inputs: ['parts/1.md'] });
    expect(project.objections(run, ANYTHING)).toEqual(['unsound-source']);
  });
});

describe('a run is refused if it takes what came from', () => {
  const PART = 'parts/1.md';

  function rolePlayedSkill(project, runId) {
    const run = project.prepare(`splitter/${runId}`);
    const file = `${run}/skill-execution-record.md`;
    const text = carriedOut(project.read(file), [PART]).replace('only: false', 'only: true');
    project.write({ [PART]: 'Made up.', [file]: text });
    record(run, { cwd: project.cwd });
    return run;
  }

  test.each([PART, 'parts'])('a role-played skill that overwrote a sound one: %s', (input) => {
    const project = new Project();
    project.skill('s1', { [PART]: 'One.' });
    const skill = rolePlayedSkill(project, 's2');
    const run = project.review('critic/r1', { inputs: [input] });
    expect(project.objections(run)).toEqual(['unsound-source']);
    project.skill('s3', { [PART]: 'Two.' }, { supersedes: skill });
    expect(project.objections(project.review('critic/r2', { inputs: [input] }))).toEqual([]);
  });

  test('a role-played skill that has been marked blocked since', () => {
    const project = new Project();
    const skill = rolePlayedSkill(project, 's1');
    const run = project.review('critic/r1', { inputs: [PART] });
    record(skill, { cwd: project.cwd, blocked: true });
    expect(project.objections(run)).toEqual(['unsound-source']);
  });

  test('a refused skill that was recorded only afterwards', () => {
    const project = new Project({ [PART]: 'One.' });
    const run = project.review('critic/r1', { inputs: ['parts'] });
    approve(project.skill('s1', { [PART]: 'One.' }), { cwd: project.cwd, reject: true });
    expect(project.objections(run)).toEqual(['unsound-source']);
  });

  test('a role-played agent that lists it under its written files', () => {
    const project = new Project({ [PART]: 'One.' });
    const reply = `I made one part of it, as it is short.\n\n## Files Written\n\n- ${PART}`;
    project.review('critic/r1', { id: 'main session', reply });
    const run = project.review('auditor/r1', { inputs: [PART] });
    expect(project.objections(run)).toEqual(['unsound-source']);
  });

  test('a role-played reply that was copied to another file', () => {
    const project = new Project();
    const played = project.review('critic/r1', { id: 'main session' });
    project.write({ '意见.md': notepad(project.read(`${played}/${REPLY}`)) });
    const run = project.review('auditor/r1', { inputs: ['意见.md'] });
    expect(project.objections(run)).toEqual(['unsound-source']);
  });

  test('a role-played skill, behind a refused round that it is excused for', () => {
    const project = new Project();
    const first = project.review('critic/r1');
    rolePlayedSkill(project, 's1');
    const audit = project.review('auditor/r1', { inputs: [first, PART] });
    const second = project.review('critic/r2', { supersedes: first, inputs: [OUTLINE, audit] });
    approve(first, { cwd: project.cwd, reject: true });
    expect(project.objections(second)).toEqual(['unsound-source']);
  });
});

test.each([
  "You've hit your usage limit. Try again at 5pm.",
  'blocked_missing_canonical_artifact',
  'I could not open the new draft (permission denied), so I have not reviewed it.',
  '我打不开新版提纲，没有评审。',
  LONG_REVIEW,
])('a later turn that only says %j is no answer to the new draft', (reply) => {
  const project = new Project();
  const { cwd } = project;
  const run = project.review('critic/r1', { reply: reply === LONG_REVIEW ? reply : '不通过。' });
  project.write(EDITED);
  const { prompt } = newTurn(run, { cwd, task: 'Again.', inputs: [OUTLINE] });
  record(run, { cwd, reply, append: true });
  expect(project.objections(run)).toEqual(['stale', 'unanswered-turn']);
  project.answer(run, '通过。', { prompt, append: true });
  expect(project.objections(run)).toEqual([]);
});

test('a later turn is asked whether it got the new draft, and a no counts', () => {
  const project = new Project();
  const { cwd } = project;
  const run = project.review('critic/r1');
  const { prompt } = newTurn(run, { cwd, task: 'Again.', inputs: [OUTLINE] });
  const reply = answerTo(project.read(prompt), '仍然不行。', sampleId(run));
  record(run, { cwd, append: true, reply: reply.replace('received: true', 'received: false') });
  expect(project.objections(run)).toEqual(['verdict']);
});

test('a role-played run that was only context, or that a redo replaces, does no harm', () => {
  const project = new Project(ROLE_PLAYED);
  const runs = [
    project.review('auditor/r1', { context: [RUN] }),
    project.review('critic/r2', { supersedes: RUN }),
  ];
  expect(project.gate([RUN, ...runs]).passed).toBe(true);
});

test('a superseded run is passed over only beside a successor, and never fills a place', () => {
  const project = new Project();
  const first = project.review('critic/r1');
  const second = project.review('critic/r2', { supersedes: first });
  const third = project.review('critic/r3', { supersedes: second });
  expect(project.objections(first, { acceptStale: true })).toEqual(['superseded']);
  expect(project.gate([first, second]).passed).toBe(false);
  expect(project.gate([first, third]).passed).toBe(true);
  approve(third, { cwd: project.cwd, reject: true });
  expect(project.gate([first, third], { require: ['critic'] }).missingParticipants).toEqual([
    'critic',
  ]);
});

describe('required participants', () => {
  test('must have reviewed the same version', () => {
    const project = new Project();
    const critic = project.review('critic/r1');
    project.write(EDITED);
    const auditor = project.review('auditor/r1');
    const answer = project.gate([critic, auditor], { ...BOTH, acceptStale: true });
    expect([answer.passed, answer.versionConflicts]).toEqual([
      false,
      [{ input: OUTLINE, participants: ['auditor', 'critic'] }],
    ]);
    const again = project.review('critic/r2');
    project.write({ [OUTLINE]: 'Third.' });
    expect(project.gate([critic, again, auditor], { ...BOTH, acceptStale: true }).passed).toBe(
      true,
    );
  });

  test('must all have gone on to a draft that was saved under a new name', () => {
    const project = new Project({ 'v2.md': 'Second.', 'brief.md': 'Brief.' });
    const [critic, auditor] = ['critic/r1', 'auditor/r1'].map((name) =>
      project.review(name, { inputs: [OUTLINE, 'brief.md'] }),
    );
    const conflicts = () => project.gate([], { ...BOTH, stage: 'one' }).versionConflicts;
    const second = project.review('critic/r2', { supersedes: critic, inputs: [OUTLINE] });
    expect(conflicts()).toEqual([]);
    project.review('critic/r3', { supersedes: second, inputs: ['v2.md', 'brief.md'] });
    expect(conflicts()).toEqual([{ input: OUTLINE, participants: ['critic', 'auditor'] }]);
    project.review('auditor/r2', { supersedes: auditor, inputs: [OUTLINE, 'v2.md'] });
    expect(conflicts()).toEqual([]);
  });

  test('count where a synthesis takes them, and not where a reviewer does', () => {
    const project = new Project();
    const critic = project.review('critic/r1');
    const auditor = project.review('auditor/r1', { inputs: [critic] });
    const missingIn = (run) =>
      project.gate(run, { ...BOTH, acceptSynthesis: true }).missingParticipants;
    expect(missingIn(project.synthesis('s1', [critic, auditor]))).toEqual([]);
    expect(missingIn(project.synthesis('s2', [auditor]))).toEqual(['critic']);
  });
});

test("a synthesis does not stand for a participant's superseded review", () => {
  const project = new Project();
  const old = [project.review('critic/r1'), project.review('auditor/r1')];
  const first = project.synthesis('s1', old);
  project.write(EDITED);
  const critic = project.review('critic/r2', { supersedes: old[0] });
  project.review('auditor/r2', { supersedes: old[1] });
  const second = project.synthesis('s2', [OUTLINE, critic, old[1]], { supersedes: first });
  expect(project.gate(second, { ...BOTH, acceptSynthesis: true })).toMatchObject({
    runs: [{ accepted: true }],
    missingParticipants: ['auditor'],
  });
});

describe('a stage', () => {
  const stagesOf = ({ cwd }, options) => status({ cwd, allowEmpty: true, ...options }).stages;

  test('is done when its config is met, for gate and status alike', () => {
    const project = staged({ 'First Read': { ...BOTH, approval: true } });
    const stage = 'first-read';
    const expectDone = (done, obstacle) => {
      expect(project.gate([], { stage }).passed).toBe(done);
      expect(stagesOf(project)).toMatchObject([{ done, obstacles: obstacle ? [obstacle] : [] }]);
    };
    expectDone(false, 'there are no runs yet');
    const critic = project.review('critic/r1', { stage });
    approve(critic, { cwd: project.cwd });
    project.review('auditor/elsewhere', { stage: 'second-read' });
    expectDone(false, 'there is no formal run of auditor');
    const auditor = project.review('auditor/r1', { stage });
    expectDone(false, '1 of 2 runs lacks approval');
    approve(auditor, { cwd: project.cwd });
    expectDone(true);
    expect(stagesOf(project, { participants: ['critic'] })).toMatchObject([{ done: true }]);
  });

  test('may accept a synthesis by its config', () => {
    const project = staged({ two: { require: ['critic'], accept: ['synthesis'] } });
    project.synthesis('s1', [project.review('critic/r1')], { stage: 'two' });
    expect(cli(project.cwd, ['gate', '--stage', 'two']).status).toBe(0);
  });

  test('has an answer for each workflow', () => {
    const project = staged({ one: { require: ['critic'] } });
    project.review('critic/r1', { workflow: '甲' });
    project.prepare('critic/r2', { workflow: '乙' });
    expect(stagesOf(project).map(({ workflow, done }) => [workflow, done])).toEqual([
      ['甲', true],
      ['乙', false],
    ]);
    expect(
      ['甲', '乙'].map((workflow) => project.gate([], { workflow, stage: 'one' }).passed),
    ).toEqual([true, false]);
  });

  test("is not done by one workflow's reviewer together with another's", () => {
    const project = staged({ one: BOTH });
    project.review('critic/r1', { workflow: '甲' });
    project.review('auditor/r1', { workflow: '甲' });
    project.review('critic/r2', { workflow: '乙' });
    expect(cli(project.cwd, ['gate', '--stage', 'one']).stdout).toMatch(
      /^No: there is no formal run of auditor in 乙\.$/m,
    );
    project.review('auditor/r2', { workflow: '乙' });
    expect(project.gate([], { stage: 'one' }).passed).toBe(true);
  });

  test('is the same when it is asked about in a folder of the project', () => {
    const project = new Project();
    const run = project.review('critic/r1');
    project.prepare('auditor/r1');
    for (const folder of [run, 'drafts'])
      expect(cli(join(project.cwd, folder), ['gate', '--stage', 'one']).stdout).toContain(
        'No: 1 of 2 runs',
      );
  });

  test('is done by a second try at a redo, whose first try was blocked', () => {
    const project = new Project();
    const first = project.review('critic/r1');
    record(project.prepare('critic/r2', { supersedes: first }), {
      cwd: project.cwd,
      blocked: true,
    });
    project.review('critic/r3', { supersedes: first });
    expect(project.gate([], { stage: 'one' }).passed).toBe(true);
  });

  test('is not done where the config ignores a run that would stop it', () => {
    const config = { stages: { 'first-read': {} }, ignore: [RUN] };
    const project = new Project({ ...ROLE_PLAYED, '.ccpelintrc.json': json(config) });
    project.review('auditor/r1', { stage: 'first-read', workflow: 'outline-review' });
    expect(stagesOf(project)).toMatchObject([{ done: false }]);
  });

  test.each([
    [['gate', '--stage', 'onne'], 'Did you mean one?'],
    [['status', '--workflow', 'reveiw'], 'Did you mean review?'],
  ])('that is misspelt is no answer: %j', (args, hint) => {
    const project = new Project();
    project.review('critic/r1');
    const { status: code, stderr } = cli(project.cwd, args);
    expect([code, stderr]).toEqual([2, expect.stringContaining(hint)]);
  });

  test('with a misspelt setting is refused', () => {
    const { stderr } = cli(staged({ one: { aproval: true } }).cwd, ['status']);
    expect(stderr).toContain('Did you mean approval?');
  });
});

test('status gives each run its next action', () => {
  const project = new Project({ ...ROLE_PLAYED, 'old.md': 'Old.' });
  const { cwd } = project;
  const expected = {
    [RUN]: 'redo',
    [project.review('critic/sound')]: null,
    [project.prepare('critic/sent')]: 'wait',
    [project.prepare('critic/carried', { mode: 'manual_handoff' })]: 'wait',
    [project.prepare('splitter/begun')]: 'wait',
    [project.prepare('critic/overtaken', { inputs: ['old.md'] })]: 'redo',
    [project.review('critic/stale', { inputs: ['old.md'] })]: 'redo',
    [project.review('auditor/built', { inputs: [RUN] })]: 'redo',
    [project.review('critic/gated', { gate: 'G0' })]: 'approve',
    [record(project.prepare('critic/stopped'), { cwd, blocked: 'no quota' }).path]: 'redo',
    [approve(project.review('critic/refused'), { cwd, reject: true }).path]: 'redo',
    [newTurn(project.review('critic/asked'), { cwd, task: 'More.' }).run]: 'wait',
  };
  project.write({ 'old.md': 'New.' });
  expect(Object.fromEntries(status({ cwd }).runs.map(({ path, next }) => [path, next]))).toEqual(
    expected,
  );
});

test("an owner's note and a stage's name stay text in the terminal", () => {
  const project = new Project();
  const run = project.review('critic/r1', { stage: 'one\x1b[2J' });
  approve(run, { cwd: project.cwd, reject: true, note: 'no\x1b[2J\n::error::x' });
  for (const args of [['status'], ['gate', run], ['show', run]]) {
    const { stdout } = cli(project.cwd, args);
    expect(stdout).toContain('\\x1b[2J');
    expect(stdout).not.toMatch(/\x1b|^\s*::/m);
  }
});
