import { cpSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { approve, lint, record } from '../../src/index.js';
import { ARTIFACT_TEXT, INPUT_TEXT, REPLY as REVIEW } from '../support/corroboration.js';
import { SIMULATED } from '../support/examples.js';
import { CLIENTS } from '../support/transcripts.js';
import {
  ARTIFACT,
  RUN,
  cli,
  exists,
  notepad,
  sampleProject,
  utf16,
  writeTree,
} from '../support/trees.js';
import {
  APPROVAL,
  OUTLINE,
  Project,
  RECEIPT,
  REPLY,
  answerTo,
  newKey,
} from '../support/workflows.js';

const { key, signers } = newKey();
const SIGNED = { requireApproval: true, signers };

function approved(options = { key }) {
  const project = new Project();
  const run = project.review('critic/r1');
  approve(run, { cwd: project.cwd, ...options });
  return { project, run, cwd: project.cwd, file: `${run}/${APPROVAL}` };
}

const stateOf = (project, run, options = SIGNED) => {
  const answer = project.gate(run, options);
  return `${answer.passed ? 'yes' : 'no'} ${answer.runs[0].approval?.state ?? 'none'}`;
};

test('a gate that wants an approval passes once there is one', () => {
  const project = new Project();
  const run = project.review('critic/r1');
  expect(project.objections(run, { requireApproval: true })).toEqual(['unapproved']);
  approve(run, { cwd: project.cwd, note: '同意' });
  expect(stateOf(project, run, { requireApproval: true })).toBe('yes approved');
  expect(stateOf(project, run)).toBe('no unsigned');
  approve(run, { cwd: project.cwd, key });
  expect(project.gate(run, SIGNED).runs[0].approval).toMatchObject({
    state: 'approved',
    signer: 'owner',
  });

  const schema = JSON.parse(readFileSync('schemas/approval.schema.json', 'utf8'));
  expect(new Ajv().validate(schema, JSON.parse(project.read(`${run}/${APPROVAL}`)))).toBe(true);
});

describe('a forged approval is refused', () => {
  test('when another key signed it', () => {
    const { project, run } = approved({ key: newKey().key });
    expect(stateOf(project, run)).toBe('no unsigned');
  });

  test('when a signed refusal was turned into it', () => {
    const { project, run, file } = approved({ key, reject: true });
    project.edit(file, '"refused"', '"approved"');
    expect(stateOf(project, run)).toBe('no unsigned');
  });

  test("when its signature is another decision's", () => {
    const { project, run, cwd, file } = approved();
    project.answer(run, '通过。', { append: true });
    approve(run, { cwd });
    project.editJson(file, (data) => {
      data.decisions = [{ ...data.decisions[1], signature: data.decisions[0].signature }];
    });
    expect(stateOf(project, run)).toBe('no unsigned');
  });
});

test('an approval that was copied is refused, even with its whole run', () => {
  const { project, run, cwd, file } = approved();
  const other = project.review('auditor/r1');
  project.write({ [`${other}/${APPROVAL}`]: project.read(file) });
  const twin = run.replace('r1', 'r2');
  cpSync(join(cwd, run), join(cwd, twin), { recursive: true });
  expect([run, other, twin].map((each) => stateOf(project, each))).toEqual([
    'yes approved',
    'no copied',
    'no copied',
  ]);
});

test.each([
  ['another turn', (project, run) => project.answer(run, '通过。', { append: true })],
  ['a receipt that is gone', (project, run) => project.write({ [`${run}/${RECEIPT}`]: null })],
  [
    'an edit with a new receipt',
    (project, run) => {
      project.edit(`${run}/${REPLY}`, '不通过', '通过');
      project.write({ [`${run}/${RECEIPT}`]: null });
      record(run, { cwd: project.cwd });
    },
  ],
  [
    'a receipt that claims another input',
    (project, run) =>
      project.editJson(`${run}/${RECEIPT}`, ({ predicate }) => predicate.materials.splice(1, 1)),
  ],
  [
    'a move to another stage',
    (project, run) => project.edit(`${run}/agent-invocation-packet.md`, 'stage: one', 'stage: two'),
  ],
  [
    'a report that came later',
    (project, run) => project.write({ [`${run}/04_LOCAL_CCRA_REVIEW_REPORT.md`]: 'Fine.' }),
  ],
])('an approval lapses with %s', (_, change) => {
  const { project, run } = approved();
  change(project, run);
  expect(stateOf(project, run)).toBe('no lapsed');
});

test('an approval outlasts formatting, a mend of metadata and a second record', () => {
  const { project, run, cwd, file } = approved();
  const reply = project.read(`${run}/${REPLY}`);
  record(run, { cwd, reply });
  const reversed = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  for (const path of [file, `${run}/${RECEIPT}`])
    project.write({ [path]: notepad(JSON.stringify(JSON.parse(project.read(path)), reversed, 4)) });
  project.write({ [`${run}/${REPLY}`]: `${reply}- stage: one\n` });
  record(run, { cwd });
  expect(stateOf(project, run)).toBe('yes approved');
});

test('an approval does not make a stale run pass', () => {
  const { project, run } = approved();
  project.write({ [OUTLINE]: 'Other.' });
  expect(project.objections(run, SIGNED)).toEqual(['stale']);
});

describe('a refusal', () => {
  const refused = () => approved({ key, reject: true, note: '漏了第三节' });

  test('stops any gate, and stands through a turn and a move, until the owner approves', () => {
    const { project, run, cwd } = refused();
    expect(stateOf(project, run, {})).toBe('no refused');
    project.answer(run, '补上了。', { append: true });
    const moved = run.replace('r1', 'moved');
    renameSync(join(cwd, run), join(cwd, moved));
    expect(stateOf(project, moved, {})).toBe('no refused');
    approve(moved, { cwd, key });
    expect(stateOf(project, moved)).toBe('yes approved');
  });

  test('that is signed is not undone by an unsigned approval, or an older one moved last', () => {
    const { project, run, cwd, file } = approved();
    approve(run, { cwd, key, reject: true });
    approve(run, { cwd });
    project.editJson(file, ({ decisions }) => decisions.reverse());
    expect(stateOf(project, run)).toBe('no refused');
  });

  test('outlasts the result that it was about', () => {
    const { project, run, cwd } = refused();
    project.edit(`${run}/${REPLY}`, '不通过', '通过');
    record(run, { cwd, blocked: true });
    project.answer(run, '另一份。');
    expect(stateOf(project, run, {})).toBe('no refused');
  });

  test('stops what rests on the run, but not its redo, where it stays in view', () => {
    const { project, run, cwd } = refused();
    const next = project.review('auditor/r1', { inputs: [run] });
    expect(project.objections(next)).toEqual(['unsound-source']);
    const redo = project.review('critic/r2', { supersedes: run, inputs: [OUTLINE, run] });
    const { status, stdout } = cli(cwd, ['gate', run, redo]);
    expect([status, stdout]).toEqual([0, expect.stringMatching(/refused on .*漏了第三节/)]);
  });

  test('is not lost in a file that cannot be read', () => {
    const { project, run, cwd, file } = refused();
    project.edit(file, '"version": 1', '"version": 2');
    expect(stateOf(project, run, {})).toBe('no unreadable');
    expect(lint({ cwd }).findings).toMatchObject([
      { ruleId: 'approval-invalid', message: expect.stringContaining('newer') },
    ]);
    expect(() => approve(run, { cwd })).toThrow('must not be lost');
  });
});

describe('on a machine with no transcripts', () => {
  const DEMANDS = { requireCorroboration: true, signers };

  function corroborated(options) {
    const project = new Project({ [OUTLINE]: INPUT_TEXT });
    const run = project.prepare('critic/r1');
    const prompt = project.read(`${run}/prompt-to-send.md`);
    const { id, write } = CLIENTS['newer Codex'];
    const steps = [
      { prompt },
      { read: ARTIFACT, output: ARTIFACT_TEXT },
      { read: OUTLINE, output: INPUT_TEXT },
      { say: answerTo(prompt, REVIEW, id) },
    ];
    const here = { cwd: project.cwd, transcriptsDirs: [writeTree(write(id, steps))] };
    expect(record(run, { ...here, fromTranscript: id }).corroboration).toBe('corroborated');
    if (options) approve(run, { ...here, ...options });
    return { project, run, elsewhere: writeTree(write(id, [{ prompt }, { say: 'Hello.' }])) };
  }

  test('a signed approval carries the corroboration, until the run changes', () => {
    const { project, run } = corroborated({ key });
    expect(project.gate(run, DEMANDS).runs[0]).toMatchObject({
      accepted: true,
      corroboration: 'corroborated',
      approval: { carriesCorroboration: true },
    });
    expect(project.gate(run, { ...DEMANDS, transcripts: false }).passed).toBe(true);
    expect(project.objections(run, { requireCorroboration: true })).toEqual(['uncorroborated']);
    project.answer(run, 'Publish it.', { append: true, id: CLIENTS['newer Codex'].id });
    expect(project.objections(run, DEMANDS)).toEqual(['uncorroborated']);
  });

  test.each([[undefined], [{}]])('a receipt or an unsigned approval does not (%j)', (options) => {
    const { project, run } = corroborated(options);
    expect(project.objections(run, DEMANDS)).toEqual(['uncorroborated']);
  });

  test('a signature carries only what the transcripts showed', () => {
    const { project, run, file } = approved();
    expect(project.objections(run, DEMANDS)).toEqual(['uncorroborated']);
    project.edit(file, '"status": "unverified"', '"status": "corroborated"');
    expect(project.objections(run, DEMANDS)).toEqual(['uncorroborated']);
  });

  test('it never outweighs a transcript that is here', () => {
    const { project, run, elsewhere } = corroborated({ key });
    const [result] = project.gate(run, { ...DEMANDS, transcriptsDirs: [elsewhere] }).runs;
    expect([result.accepted, result.corroboration]).toEqual([false, 'contradicted']);
  });
});

describe('the signers file', () => {
  const line = readFileSync(signers, 'utf8');

  test.each([
    [
      'lin@example.invalid',
      `# The owner\nlin@example.invalid namespaces="ccpelint-approval" ${line}`,
    ],
    ['owner', utf16(line)],
    ['owner', notepad(`${readFileSync(newKey('other').signers, 'utf8')}${line}`)],
    [undefined, `lin namespaces="git" ${line}`],
  ])('names %s (%#)', (signer, text) => {
    const { project, run } = approved();
    project.write({ '签名 人.txt': text });
    expect(project.gate(run, { signers: '签名 人.txt' }).runs[0].approval.signer).toBe(signer);
  });

  test.each([
    [key, 'holds no public key'],
    ['nowhere', 'does not exist'],
  ])('is refused where it cannot be one (%#)', (file, message) => {
    const { project, run } = approved();
    expect(() => project.gate(run, { signers: file })).toThrow(message);
  });
});

test('a run without a receipt gets one, and a run that is not evidence gets no approval', () => {
  const old = new Project(sampleProject());
  expect(cli(old.cwd, ['approve', RUN, '--key', key]).status).toBe(0);
  expect(stateOf(old, RUN)).toBe('yes approved');

  const { cwd } = new Project(sampleProject(SIMULATED));
  expect(() => approve(RUN, { cwd })).toThrow('no approval makes it evidence');
  expect(approve(RUN, { cwd, reject: true }).approval.state).toBe('refused');
});

test.each([
  [{ key: 'nowhere' }, {}, 'does not exist'],
  [{ key: OUTLINE }, {}, 'could not sign'],
  [{ key }, { PATH: '' }, 'ssh-keygen could not be run'],
])('a decision that cannot be signed is not saved (%#)', (options, env, message) => {
  const project = new Project();
  const run = project.review('critic/r1');
  const { status, stderr } = cli(project.cwd, ['approve', run, '--key', options.key], { env });
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(exists(project.cwd, `${run}/${APPROVAL}`)).toBe(false);
});

test('a signed refusal outranks an approval from a clock that was fast', () => {
  vi.setSystemTime(Date.now() + 3_600_000);
  onTestFinished(() => vi.useRealTimers());
  const { project, run, cwd } = approved();
  vi.useRealTimers();
  approve(run, { cwd, key, reject: true });
  expect(stateOf(project, run)).toBe('no refused');
});

test('a refusal that the owner forgot to sign is shown where it does not count', () => {
  const { run, cwd } = approved();
  approve(run, { cwd, reject: true });
  expect(cli(cwd, ['gate', run, '--signers', signers]).stdout).toMatch(
    /a later refusal does not count[^]*^Yes/m,
  );
});

describe("a skill's approval", () => {
  const PART = 'parts/1.md';

  function approvedSkill() {
    const project = new Project();
    const run = project.skill('s1', { [PART]: 'One.\n' });
    approve(run, { cwd: project.cwd, key });
    return { project, run };
  }

  test.each(['Another.', null])(
    'lapses when its file becomes %j, until it is given anew',
    (text) => {
      const { project, run } = approvedSkill();
      project.write({ [PART]: text });
      expect(stateOf(project, run)).toBe('no lapsed');
      approve(run, { cwd: project.cwd, key });
      expect(stateOf(project, run)).toBe('yes approved');
    },
  );

  test('holds when its file gets other line ends, or is rewritten by a later skill', () => {
    const { project, run } = approvedSkill();
    project.write({ [PART]: notepad('One.\n') });
    expect(stateOf(project, run)).toBe('yes approved');
    project.skill('s2', { [PART]: 'Polished.' }, { inputs: [PART] });
    expect(stateOf(project, run)).toBe('yes approved');
  });
});
