import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { lint, newTurn, record, show } from '../../../src/index.js';
import { ruleIds } from '../../support/lints.js';
import { RUN, cli, notepad, sampleProject, utf16 } from '../../support/trees.js';
import { OUTLINE, Project, RECEIPT, REPLY } from '../../support/workflows.js';

const CHANGED = `stale: changed ${OUTLINE}`;
const EDITED = { [OUTLINE]: '# Trams\n' };
const PACKET = 'agent-invocation-packet.md';
const sha256 = (bytes) => createHash('sha256').update(bytes).digest('hex');

describe('an input', () => {
  test('makes its run stale when it changes or goes, and current when it is put back', () => {
    const project = new Project();
    const before = project.read(OUTLINE);
    const run = project.review('critic/r1');
    expect(project.freshness(run)).toBe('current');
    project.write(EDITED);
    expect(project.freshness(run)).toBe(CHANGED);
    project.write({ [OUTLINE]: null });
    expect(project.freshness(run)).toBe(`stale: gone ${OUTLINE}`);
    project.write({ [OUTLINE]: before });
    expect(project.freshness(run)).toBe('current');
  });

  test('counts as it was at the launch, and not when the reply came', () => {
    const project = new Project();
    const run = project.prepare('critic/r1');
    project.write(EDITED);
    expect(project.answer(run).freshness).toBe('stale');
  });

  test.each([notepad, utf16, (text) => text.replaceAll('\n', '\r')])(
    'is the same when it is saved in another way (%#)',
    (resave) => {
      const project = new Project({ [OUTLINE]: '# 提纲\n\n一。\n' });
      const run = project.review('critic/r1');
      project.write({ [OUTLINE]: resave(project.read(OUTLINE)) });
      expect(project.freshness(run)).toBe('current');
    },
  );

  test.each(['图 (1).png', 'Makefile', 'a, b.md', `${'0f'.repeat(32)}.md`, 'drafts/[草稿].md'])(
    'may be named %s',
    (name) => {
      const project = new Project({ [name]: Buffer.from([0, 1, 13, 10]) });
      const run = project.prepare('critic/r1', { inputs: [name] });
      expect(project.freshness(run)).toBe('current');
      project.answer(run);
      expect(project.freshness(run)).toBe('current');
      project.write({ [name]: Buffer.from([0, 1, 10]) });
      expect(project.freshness(run)).toBe(`stale: changed ${name}`);
    },
  );

  test.each([
    ['an edit', { 'drafts/deep/a.md': 'B' }, 'stale'],
    ['a new file', { 'drafts/b.md': 'A' }, 'stale'],
    ['a rename', { 'drafts/deep/a.md': null, 'drafts/deep/c.md': 'A' }, 'stale'],
    ['litter', { 'drafts/Thumbs.db': 'x', 'drafts/~$a.docx': 'x', 'drafts/.x/y': 'x' }, 'current'],
  ])('that is a folder goes by its files: %s', (_, change, expected) => {
    const project = new Project({ 'drafts/deep/a.md': 'A' });
    const run = project.review('critic/r1', { inputs: ['drafts'] });
    project.write(change);
    expect(project.statusOf(run).freshness).toBe(expected);
  });

  test('that is the whole project does not change with its runs', () => {
    const project = new Project();
    const run = project.review('critic/r1', { inputs: ['.'] });
    project.review('auditor/r1');
    expect(project.freshness(run)).toBe('current');
    project.write(EDITED);
    expect(project.freshness(run)).toBe('stale: changed .');
  });

  test('is not made current by an edit of the packet, or by a second receipt', () => {
    const project = new Project();
    const run = project.review('critic/r1');
    project.write(EDITED);
    project.write({ [`${run}/${RECEIPT}`]: null });
    expect(record(run, { cwd: project.cwd }).freshness).toBe('stale');
    project.edit(`${run}/${PACKET}`, /\(sha256: \w+/, `(sha256: ${sha256(EDITED[OUTLINE])}`);
    expect(project.freshness(run)).toBe(CHANGED);
    project.edit(`${run}/${PACKET}`, /- `drafts.*/, 'None.');
    expect(project.freshness(run)).toBe(CHANGED);
  });

  test.each([
    (digest) => `- ${OUTLINE} — SHA256 ${digest.toUpperCase()}`,
    (digest) => `| file | sha256 |\n|---|---|\n| ${OUTLINE} | ${digest} |`,
    (digest) => `- ${OUTLINE}\n  - sha256: ${digest}`,
    (digest) => `- drafts\\outline.md（sha256：${digest}）`,
  ])('may have a digest that another tool took of its bytes (%#)', (list) => {
    const text = notepad('# 提纲\n');
    const files = sampleProject({ packet: { input_files: list(sha256(text)) } });
    const freshnessWith = (outline) =>
      lint({ files: { ...files, [OUTLINE]: outline } }).runs[0].freshness;
    expect([freshnessWith(text), freshnessWith('# 别的\n')]).toEqual(['current', 'stale']);
  });

  test('that a later turn was given anew counts as that turn had it', () => {
    const project = new Project();
    const run = project.review('critic/r1');
    project.write(EDITED);
    const { prompt } = newTurn(run, { cwd: project.cwd, task: 'Again.', inputs: [OUTLINE] });
    expect(project.freshness(run)).toBe(CHANGED);
    expect(project.answer(run, '通过。', { prompt, append: true }).freshness).toBe('current');
  });
});

test('a run with no digests is unknown, and the gate says so in its yes', () => {
  const project = new Project(sampleProject());
  expect(project.freshness(RUN)).toBe('unknown');
  expect(cli(project.cwd, ['gate', RUN]).stdout).toMatch(/^Yes.*freshness of 1 run is unknown/m);
});

test('a lint is silent about staleness, and reads no input for it unless it is asked', () => {
  const project = new Project();
  project.review('critic/r1');
  project.write(EDITED);
  const report = lint({ cwd: project.cwd });
  expect([report.runs[0].freshness, ruleIds(report)]).toEqual(['stale', []]);
  expect(cli(project.cwd).stdout).not.toContain('stale');
  expect(cli(project.cwd, ['-f', 'json']).json().runs[0].freshness).toBe('stale');
  expect(lint({ cwd: project.cwd, freshness: false }).runs[0].freshness).toBeUndefined();
});

describe('a run that rests on another', () => {
  function chain() {
    const project = new Project();
    const first = project.review('critic/r1');
    const second = project.review('auditor/r1', { inputs: [first] });
    return { project, first, second, third: project.synthesis('s1', [second]) };
  }

  test('is stale with it, and names the input and the run that took it', () => {
    const { project, first, third } = chain();
    expect(project.freshness(third)).toBe('current');
    project.write(EDITED);
    expect(project.statusOf(third).staleBecause).toEqual([
      { kind: 'changed', path: OUTLINE, takenBy: first },
    ]);
  });

  test('is stale once that one has had another turn', () => {
    const { project, first, third } = chain();
    project.answer(first, '我收回刚才的判断。', { append: true });
    expect(project.freshness(first)).toBe('current');
    expect(project.freshness(third)).toBe(`stale: turn ${first}/${REPLY}`);
  });

  test.each([true, false])('is not stale for mended metadata (with a receipt: %s)', (isKept) => {
    const { project, first, third } = chain();
    if (!isKept) project.write({ [`${first}/${RECEIPT}`]: null });
    project.edit(`${first}/${REPLY}`, '- run_id: r1', '- run_id: `r1`\n- stage: one');
    expect(project.freshness(third)).toBe('current');
    project.edit(`${first}/${REPLY}`, '不通过', '通过');
    expect(project.freshness(third)).toBe(`stale: changed ${first}/${REPLY}`);
  });

  test('is stale once that one is superseded', () => {
    const { project, first, third } = chain();
    project.review('critic/r2', { supersedes: first });
    expect(project.freshness(third)).toBe(`stale: superseded ${first}`);
  });

  test('is not stale for an input that it took itself as it is now', () => {
    const project = new Project();
    const first = project.review('critic/r1');
    project.write(EDITED);
    const second = project.review('auditor/r1', { inputs: [OUTLINE, first] });
    expect(project.freshness(second)).toBe('current');
    expect(project.freshness(project.synthesis('s1', [second]))).toBe('current');
    expect(project.freshness(project.synthesis('s2', [first, second]))).toBe(CHANGED);
  });

  test('is stale as a synthesis of old reviews, though it was given the new draft too', () => {
    const project = new Project();
    const review = project.review('critic/r1');
    project.write(EDITED);
    expect(project.freshness(project.synthesis('s1', [review, OUTLINE]))).toBe(CHANGED);
  });

  test.each([
    ['# 结论：通过', '# 结论：不通过'],
    ['- verdict: pass', '- verdict: fail'],
  ])('is stale when one without a receipt turns %j round', (from, to) => {
    const project = new Project();
    const first = project.review('critic/r1', { reply: '# 结论：通过\n\n见第二点。' });
    project.write({ [`${first}/${RECEIPT}`]: null });
    project.edit(`${first}/${REPLY}`, /$/, '- verdict: pass\n');
    const second = project.review('auditor/r1', { inputs: [first] });
    expect(project.freshness(second)).toBe('current');
    project.edit(`${first}/${REPLY}`, from, to);
    expect(project.freshness(second)).toBe(`stale: changed ${first}/${REPLY}`);
  });

  test('is shown with it, in both directions', () => {
    const { project, first, second, third } = chain();
    expect(show(second, { cwd: project.cwd })).toMatchObject({
      restsOn: [first],
      restedOnBy: [third],
      inputVersions: [{ path: `${first}/${REPLY}`, state: 'same' }],
    });
  });
});

describe('a second round', () => {
  test('may take the rounds that it supersedes', () => {
    const project = new Project({ 'notes.md': 'Old notes.' });
    const first = project.review('critic/r1', { inputs: [OUTLINE, 'notes.md'] });
    project.write({ ...EDITED, 'notes.md': null });
    const second = project.review('critic/r2', { supersedes: first, inputs: [OUTLINE, first] });
    const third = project.review('critic/r3', {
      supersedes: second,
      inputs: [OUTLINE, first, second],
    });
    expect([first, second, third].map((run) => project.freshness(run))).toEqual([
      'superseded',
      'superseded',
      'current',
    ]);
  });

  test("may take the last round's summary beside the new draft", () => {
    const project = new Project();
    const old = [project.review('critic/r1'), project.review('auditor/r1')];
    const summary = project.synthesis('s1', old);
    project.write(EDITED);
    const redone = old.map((run, index) =>
      project.review(['critic/r2', 'auditor/r2'][index], {
        supersedes: run,
        inputs: [OUTLINE, summary],
      }),
    );
    const latest = project.review('main/s2', { supersedes: summary, reply: 'Both agree now.' });
    expect(project.statusOf(latest).inputs.toSorted()).toEqual(redone.toSorted());
    expect([...redone, latest].map((run) => project.freshness(run))).toEqual(
      Array(3).fill('current'),
    );
  });

  test("may take the last round's summary beside a draft with a new name", () => {
    const project = new Project({ 'v2.md': 'Second.' });
    const old = [project.review('critic/r1'), project.review('auditor/r1')];
    const inputs = ['v2.md', project.synthesis('s1', old)];
    const redone = ['critic/r2', 'auditor/r2'].map((name, index) =>
      project.review(name, { supersedes: old[index], inputs }),
    );
    expect(redone.map((run) => project.freshness(run))).toEqual(['current', 'current']);
    expect(project.freshness(inputs[1])).toContain('stale: superseded');
  });

  test.each([OUTLINE, 'v2.md'])('may review %s as a skill wrote it from the summary', (draft) => {
    const project = new Project();
    const old = [project.review('critic/r1'), project.review('auditor/r1')];
    const summary = project.synthesis('s1', old);
    const skill = project.skill('s1', { [draft]: 'Second.' }, { inputs: [OUTLINE, summary] });
    const redone = ['critic/r2', 'auditor/r2'].map((name, index) =>
      project.review(name, { supersedes: old[index], inputs: [draft] }),
    );
    const latest = project.review('main/s2', { supersedes: summary, reply: 'Both agree now.' });
    expect([skill, ...redone, latest].map((run) => project.freshness(run))).toEqual(
      Array(4).fill('current'),
    );
  });

  test('may answer the summary of the last, on a draft that has not changed', () => {
    const project = new Project();
    const old = [project.review('critic/r1'), project.review('auditor/r1')];
    const summary = project.synthesis('s1', old);
    const redone = ['critic/r2', 'auditor/r2'].map((name, index) =>
      project.review(name, { supersedes: old[index], inputs: [summary] }),
    );
    const latest = project.review('main/s2', { supersedes: summary, reply: 'Both agree now.' });
    expect([...redone, latest].map((run) => project.freshness(run))).toEqual(
      Array(3).fill('current'),
    );
  });

  test('keeps the draft where it is given only a run', () => {
    const project = new Project();
    const first = project.review('critic/r1');
    const second = project.review('critic/r2', { supersedes: first, inputs: [first] });
    project.write(EDITED);
    expect(project.freshness(second)).toBe(CHANGED);
  });

  test('may take a whole book anew, and is stale for the one chapter that it left out', () => {
    const chapters = Array.from({ length: 60 }, (_, index) => `book/${index}.md`);
    const written = (text) => Object.fromEntries(chapters.map((file) => [file, text]));
    const project = new Project(written('Old.'));
    const first = project.review('critic/r1', { inputs: chapters });
    const summary = project.synthesis('s1', [first]);
    project.write(written('New.'));
    const redone = (name, taken) =>
      project.freshness(project.review(name, { supersedes: first, inputs: [...taken, summary] }));
    expect(redone('critic/r2', chapters)).toBe('current');
    expect(redone('critic/r3', chapters.slice(0, -1))).toContain('stale: changed book/59.md');
  });

  test("is stale for another's review that was replaced for a reason of its own", () => {
    const project = new Project();
    const [critic, auditor] = [project.review('critic/r1'), project.review('auditor/r1')];
    const second = project.review('critic/r2', { supersedes: critic, inputs: [OUTLINE, auditor] });
    project.review('auditor/r2', { supersedes: auditor });
    expect(project.freshness(second)).toBe(`stale: superseded ${auditor}`);
  });
});

describe('a file that a skill wrote', () => {
  const PARTS = { 'parts/1.md': 'One.' };

  test.each(['parts/1.md', 'parts'])('passes staleness on to a run that takes %s', (input) => {
    const project = new Project();
    const skill = project.skill('s1', PARTS);
    const run = project.review('critic/r1', { inputs: [input] });
    expect(project.freshness(run)).toBe('current');
    project.write(EDITED);
    expect([project.freshness(skill), project.freshness(run)]).toEqual([CHANGED, CHANGED]);
  });

  test('still does so after it was touched up by hand, which is no rewriting of evidence', () => {
    const project = new Project();
    const skill = project.skill('s1', PARTS);
    project.write({ 'parts/1.md': 'One, touched up.' });
    const run = project.review('critic/r1', { inputs: ['parts/1.md'] });
    expect(project.gate([skill, run]).passed).toBe(true);
    project.write(EDITED);
    expect(project.freshness(run)).toBe(CHANGED);
  });

  test('leaves its takers current when the skill is redone with the same outcome', () => {
    const project = new Project();
    const skill = project.skill('s1', PARTS);
    const run = project.review('critic/r1', { inputs: ['parts/1.md'] });
    project.write(EDITED);
    project.skill('s2', PARTS, { supersedes: skill });
    expect(project.freshness(run)).toBe('current');
  });

  test('is current for a new reviewer, once the review that it acted on is redone', () => {
    const project = new Project();
    const first = project.review('critic/r1');
    project.skill('s1', EDITED, { inputs: [OUTLINE, first] });
    project.review('critic/r2', { supersedes: first });
    expect(project.freshness(project.review('auditor/r1'))).toBe('current');
    project.write({ [OUTLINE]: 'Touched up.' });
    expect(project.freshness(project.review('auditor/r2'))).toBe('current');
  });

  test('is stale when its source is redone for a reason of its own', () => {
    const project = new Project();
    const first = project.review('critic/r1');
    const skill = project.skill('s1', PARTS, { inputs: [first] });
    project.review('critic/r2', { supersedes: first });
    expect(project.freshness(skill)).toBe(`stale: superseded ${first}`);
  });

  test('and that its redo did not write counts only while it is in the folder', () => {
    const project = new Project();
    const skill = project.skill('s1', { ...PARTS, 'parts/2.md': 'Two.' });
    project.skill('s2', { 'parts/1.md': 'All.' }, { supersedes: skill });
    const ofTaker = (name) => project.freshness(project.review(name, { inputs: ['parts'] }));
    expect(ofTaker('critic/r1')).toBe(`stale: superseded ${skill}`);
    project.write({ 'parts/2.md': null });
    expect(ofTaker('critic/r2')).toBe('current');
  });

  test('is digested again where it was also the input', () => {
    const project = new Project();
    const before = project.review('critic/r1');
    const skill = project.skill('s1', EDITED, { inputs: [OUTLINE, before] });
    const after = project.review('auditor/r1');
    expect([before, skill, after].map((run) => project.freshness(run))).toEqual([
      CHANGED,
      'current',
      'current',
    ]);
    const restsOn = (run) => show(run, { cwd: project.cwd }).restsOn;
    expect([restsOn(before), restsOn(after)]).toEqual([[], [skill]]);
  });
});
