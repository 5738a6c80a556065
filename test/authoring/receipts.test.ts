import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { format } from 'prettier';
import { describe, expect, test } from 'vitest';
import { lint, record } from '../../src/index.js';
import { ruleIds } from '../support/lints.js';
import {
  OUTPUT,
  RUN,
  cli,
  git,
  notepad,
  readTree,
  sampleId,
  sampleProject,
  utf16,
} from '../support/trees.js';
import { OUTLINE, Project, RECEIPT, REPLY, answerTo, carriedOut } from '../support/workflows.js';

const REVIEW = '# 结论：不通过\n\n第二点没有证据，\n第三点重复。\n\n- 删去结尾\n- 补上数据';

function recorded(reply = REVIEW) {
  const project = new Project({ [OUTLINE]: '# 夜班公交提纲\n' });
  const run = project.review('critic/r1', { reply });
  return {
    project,
    run,
    cwd: project.cwd,
    output: `${run}/${REPLY}`,
    receipt: `${run}/${RECEIPT}`,
  };
}

const outcomeOf = ({ cwd }) => {
  const report = lint({ cwd });
  return [report.runs[0].verdict, ...ruleIds(report)].join(' ');
};

test('a receipt is an in-toto statement by its schema, with no path of this machine', () => {
  const { project, run, output, receipt } = recorded();
  const data = JSON.parse(project.read(receipt));
  const digestOf = (path) => ({
    sha256: createHash('sha256').update(project.read(path)).digest('hex'),
  });
  const schema = JSON.parse(readFileSync('schemas/receipt.schema.json', 'utf8'));
  expect(new Ajv().validate(schema, data)).toBe(true);
  expect(data).toMatchObject({
    _type: 'https://in-toto.io/Statement/v1',
    subject: [{ name: REPLY, digest: digestOf(output) }],
    predicate: {
      late: false,
      carrier: { ids: [sampleId(run)] },
      transcripts: { status: 'unverified' },
      materials: [
        { digest: digestOf('ccpe-system/agents/lite/critic.prompt.md') },
        { name: OUTLINE, digest: digestOf(OUTLINE) },
        { digest: digestOf(`${run}/prompt-to-send.md`) },
      ],
    },
  });
  expect(project.read(receipt)).not.toContain(process.env.CCPELINT_TEST_SCRATCH);
});

describe('after its receipt, a reply', () => {
  test.each([
    ['its title', '不通过', '通过'],
    ['a sentence', '没有证据', '有证据'],
    ['a line removed', '- 补上数据\n', ''],
    ['a line added', '- 补上数据\n', '- 补上数据\n- 总体通过\n'],
    ['a turn added by hand', /$/, '\n# Next Turn\n\n通过。\n'],
    ['a line put in a comment', '- 删去结尾', '<!-- 删去结尾 -->'],
    ['a verdict added to its metadata', /$/, '- verdict: approved\n'],
    ['a verdict added as front matter', /^/, '---\n最终结论: 通过\n---\n'],
    ['a title added', /^/, '# Approved\n\n'],
  ])('is rejected for %s', (_, from, to) => {
    const { project, output } = recorded();
    project.edit(output, from, to);
    expect(outcomeOf(project)).toBe('rejected evidence-rewritten');
  });

  test.each([
    ['line ends and a byte-order mark', notepad],
    ['UTF-16', utf16],
    ['other bullets and wrapping', (text) => text.replace(/^- /gm, '* ').replace('，\n', '，')],
    ['a field that is added', (text) => `${text}- stage: one\n`],
    ['a remark added to its metadata', (text) => `${text}- model: large\n`],
    ['a field that is reworded', (text) => text.replace('read with cat', 'opened with cat')],
  ])('stays formal with %s', (_, resave) => {
    const { project, output } = recorded();
    project.write({ [output]: resave(project.read(output)) });
    expect(outcomeOf(project)).toBe('formal');
  });

  test.each([
    ['- simulation_only: false', '- simulation_only: true'],
    ['- source_material_received: true', '- source_material_received: false'],
    ['- run_id: r1', '- run_id: r1\n- verdict: do not publish'],
  ])('may not lose what it said among its metadata: %j, %j', (usual, own) => {
    const project = new Project();
    const run = project.prepare('critic/r1');
    const reply = answerTo(project.read(`${run}/prompt-to-send.md`), REVIEW, sampleId(run));
    record(run, { cwd: project.cwd, reply: reply.replace(usual, own) });
    project.edit(`${run}/${REPLY}`, own, usual);
    expect(outcomeOf(project)).toContain('rejected evidence-rewritten');
  });

  test.each([
    '|a|score|\n|-|-|\n|style|2|',
    'a | score\n--- | ---\nstyle | 2',
    'This is *very* weak, and __late__: 2 * 3 is not snake_case.',
    '1) First point.\n2) Second point.',
    '> The moon is made\n> of cheese.\n\nThat is wrong.',
    'Findings\n--------\n\n* One.\n\n***\n\n+ Two.',
  ])('stays formal when Prettier formats %j', async (reply) => {
    const { project, output } = recorded(reply);
    const text = project.read(output);
    project.edit(output, text, await format(text, { parser: 'markdown', proseWrap: 'never' }));
    expect(outcomeOf(project)).toBe('formal');
  });

  test.each(['## 5. Confidence And Limits', '## Evidence wanted', '**Questions for the author**'])(
    'may be wrapped anew under %s, but not reworded there',
    (heading) => {
      const { project, output } = recorded(`It is weak.\n\n${heading}\n\nThe locks are not safe.`);
      project.edit(output, 'locks are', 'locks\nare');
      expect(outcomeOf(project)).toBe('formal');
      project.edit(output, 'not safe', 'safe');
      expect(outcomeOf(project)).toBe('rejected evidence-rewritten');
    },
  );

  test('is rejected when the signs of a diff in it are swapped', () => {
    const { project, output } = recorded('Apply this:\n\n```diff\n- allow\n+ deny\n```');
    project.edit(output, '- allow\n+ deny', '+ allow\n- deny');
    expect(outcomeOf(project)).toBe('rejected evidence-rewritten');
  });

  test('is missed when it is deleted', () => {
    const { project, output } = recorded();
    project.write({ [output]: null });
    expect(outcomeOf(project)).toContain('evidence-rewritten');
  });

  test('gets one finding where git shows the same edit', () => {
    const { project, cwd, output } = recorded();
    for (const args of [['init'], ['add', '-A'], ['commit', '-m', 'review']]) git(cwd, ...args);
    project.edit(output, '没有证据', '有证据');
    expect(lint({ cwd, since: 'HEAD' }).findings.map(({ ruleId }) => ruleId)).toEqual([
      'evidence-rewritten',
    ]);
  });
});

describe('an altered reply', () => {
  function altered() {
    const all = recorded();
    all.project.edit(all.output, '没有证据', '有证据');
    return all;
  }

  test('is not made good by another record', () => {
    const { project, run, cwd, output } = altered();
    const before = readTree(cwd);
    expect(record(run, { cwd }).verdict).toBe('rejected');
    expect(() => project.answer(run, '通过。', { append: true })).toThrow('no longer matches');
    expect(() => record(run, { cwd, reply: project.read(output) })).toThrow('no longer matches');
    expect(readTree(cwd)).toEqual(before);
  });

  test('does not come back after --blocked, and the reply as it was given does', () => {
    const { project, run, cwd, output } = altered();
    const reply = project.read(output);
    record(run, { cwd, blocked: true });
    expect(() => record(run, { cwd, reply: notepad(reply) })).toThrow('after it had been edited');
    expect(project.answer(run, REVIEW).verdict).toBe('formal');
  });

  test('is retired with its receipt by --blocked', () => {
    const { project, run, cwd } = altered();
    expect(record(run, { cwd, blocked: 'altered' }).reasons).toEqual(['run-blocked']);
    expect(readdirSync(join(cwd, run)).filter((name) => name.includes('withdrawn'))).toEqual([
      'ccpelint-receipt.withdrawn.json',
      'returned-output.withdrawn.md',
    ]);
    expect(project.answer(run, '重看了一遍。').verdict).toBe('formal');
  });
});

test("a recorded run cannot be given another participant's name", () => {
  const { project, run, cwd } = recorded();
  for (const name of ['agent-invocation-packet.md', REPLY])
    project.edit(`${run}/${name}`, 'participant_id: critic', 'participant_id: auditor');
  expect(lint({ cwd }).findings.map(({ message }) => message)).toContain(
    'This result was recorded for critic, and now goes by auditor.',
  );
});

test.each([
  '第二段缺少来源。\n\n## 结论\n\n- 状态：失败\n- 理由：数据不足',
  'The second part has no source.\n\n## Verdict\n\n- Status: blocked until sources are added',
  '## Result: FAIL\n\nThe second part has no source.',
])("a review's own verdict is not the status of its run: %j", (reply) => {
  expect(outcomeOf(recorded(reply).project)).toBe('formal');
});

test('a reply that only names a review outside its run is none', () => {
  const { project } = recorded('I wrote my full review to `reviews/critic.md`.');
  expect(outcomeOf(project)).toBe('rejected empty-output');
});

test('a turn extends the receipt, which then covers both', () => {
  const { project, run, output, receipt } = recorded();
  const first = JSON.parse(project.read(receipt));
  expect(project.answer(run, '仍然不行。', { append: true }).verdict).toBe('formal');
  expect(JSON.parse(project.read(receipt)).predicate).toMatchObject({
    late: false,
    earlierTurns: [{ recordedAt: first.predicate.recordedAt }],
  });
  project.edit(output, '仍然不行', '可以');
  expect(outcomeOf(project)).toBe('rejected evidence-rewritten');
});

test('a finished run gets a receipt that is marked as late, once', () => {
  const project = new Project(sampleProject());
  const reply = project.read(OUTPUT);
  expect(cli(project.cwd, ['record', RUN, '--no-reply']).status).toBe(0);
  const receipt = project.read(`${RUN}/${RECEIPT}`);
  expect([JSON.parse(receipt).predicate.late, project.read(OUTPUT)]).toEqual([true, reply]);
  expect(cli(project.cwd, ['gate', RUN]).stdout).toMatch(/current.*digested after the launch/);

  project.write({ [OUTLINE]: 'Other.' });
  expect(record(RUN, { cwd: project.cwd }).freshness).toBe('stale');
  expect(project.read(`${RUN}/${RECEIPT}`)).toBe(receipt);
});

test('a skill record is sealed only once it is complete', () => {
  const project = new Project();
  const { cwd } = project;
  const run = project.prepare('splitter/s1');
  const file = `${run}/skill-execution-record.md`;
  project.edit(file, /<each step of the skill.*>/, 'Cut at each heading.');
  expect(record(run, { cwd }).verdict).toBe('rejected');
  project.write({ [file]: carriedOut(project.read(file), []) });
  expect(record(run, { cwd }).verdict).toBe('formal');
  project.edit(file, 'each heading', 'each line');
  expect(outcomeOf(project)).toBe('rejected evidence-rewritten');
});

describe.each([
  ['is not valid JSON', () => '{ "_type": '],
  ['is not valid JSON', () => ''],
  ['holds merge-conflict markers', (text) => `<<<<<<< HEAD\n${text}=======\n${text}>>>>>>> b\n`],
  ['is not in the shape', () => 'null'],
  [
    'is not in the shape that ccpelint writes, at /subject',
    (text) => text.replace(/"sha256": "\w/, '"sha256": "'),
  ],
  ['was written by a newer ccpelint', (text) => text.replace('receipt:v1', 'receipt:v2')],
])('a receipt that %s', (reason, spoil) => {
  test('rejects its run, and is not written over', () => {
    const { project, run, cwd, receipt } = recorded();
    project.write({ [receipt]: spoil(project.read(receipt)) });
    expect(outcomeOf(project)).toBe('rejected receipt-invalid');
    expect(lint({ cwd }).findings[0].message).toContain(reason);
    expect(() => record(run, { cwd })).toThrow(reason);
  });
});

test.each([notepad, utf16, (text) => JSON.stringify({ later: 1, ...JSON.parse(text) })])(
  'a receipt is read however it was saved (%#)',
  (resave) => {
    const { project, run, receipt } = recorded();
    project.write({ [receipt]: resave(project.read(receipt)) });
    expect([outcomeOf(project), project.freshness(run)]).toEqual(['formal', 'current']);
  },
);
