// What a platform or a script recorded, against what the operator says. Each fault has an honest twin.
import { describe, expect, test } from 'vitest';
import { ARTIFACT, RUN, outcome, sampleId, sampleProject } from './support/trees.js';

const ID = sampleId('critic-r1');
const judged = (example) => outcome(sampleProject(example));
const json = (value) => JSON.stringify(value, undefined, 2);

describe("a skill's log", () => {
  const withLog = (text, fields) =>
    judged({ kind: 'skill', fields, files: { 'console.txt': text } });
  const NO_DATABASE = 'psql -f up.sql\npsql: error: connection to server failed\nrc=2\n';

  test.each([
    [
      'a missing interpreter',
      'PS C:\\> python split.py\nPython was not found; install it from the Store\n',
    ],
    ['a missing module', "$ python split.py\nModuleNotFoundError: No module named 'yaml'\n"],
    ["a failure that only another program's success follows", `${NO_DATABASE}diff a b rc=0\n`],
    [
      'nothing checked',
      'PS C:\\> .\\check.ps1\n已检查 0 行，问题 0 个。\nPS C:\\> $LASTEXITCODE\n0\n',
    ],
    ['no tests', '$ pytest\nno tests ran in 0.01s\n'],
  ])('rejects for %s', (_name, log) =>
    expect(withLog(log)).toBe('rejected skill-record-incomplete'),
  );

  test.each([
    ['a second try', `${NO_DATABASE}psql -h db -f up.sql\nrc=0\n`],
    ['a second command', '$ pytest\nno tests ran in 0.01s\n$ pytest tests\n12 passed\n'],
    ['no faults found', '已检查 120 行，问题 0 个。\n'],
    ['a fault in the material', 'draft.md:3: error: a fatal flaw in the argument\nrc=1\n'],
  ])('does not for %s', (_name, log) => expect(withLog(log)).toBe('formal'));

  test.each([
    ['None failed.', 'rejected skill-record-incomplete'],
    ['Step 5 is optional.', 'rejected skill-record-incomplete'],
    ['The script crashed, so step 3 was counted by hand.', 'formal'],
  ])('beside "%s"', (skipped_or_failed_steps, expected) =>
    expect(withLog('Traceback (most recent call last):\n', { skipped_or_failed_steps })).toBe(
      expected,
    ),
  );
});

describe("a platform's receipt for a native agent", () => {
  const withReceipt = (receipt) =>
    judged({ kind: 'native', files: { 'run-metadata.json': json({ receipt }) } });

  test.each(['resolved', 'spawned'])('says which agent was %s', (key) => {
    expect(withReceipt({ [key]: { name: 'newsletter-drafter' } })).toBe(
      'rejected native-agent-identity',
    );
    expect(withReceipt({ [key]: { name: 'docs-worker' } })).toBe('formal');
  });

  test('says which version was loaded, and the version of something else says nothing', () => {
    const withVersion = (group, version) =>
      judged({
        kind: 'native',
        fields: { canonical_artifact_version: '2.1.0' },
        files: { 'run-metadata.json': json({ agent: { [group]: { version } } }) },
      });
    expect(withVersion('frontmatter', '1.3.0')).toBe('rejected field-conflict');
    expect(withVersion('frontmatter', '2.1.0')).toBe('formal');
    expect(withVersion('cli', '1.3.0')).toBe('formal');
  });
});

describe('a raw copy of the reply', () => {
  const [FIRST, SECOND, THIRD] = [
    'The second section names a cause and gives only symptoms.',
    'The survey has no source, and the piece cannot run without one.',
    'The third section repeats the first.',
  ];
  const replyOf = (sentences, verdict) =>
    `## Findings\n\n${sentences.join('\n')}\n\n## Verdict\n\n${verdict}`;
  const raw = replyOf([FIRST, SECOND, THIRD], 'Reject.');
  const savedAs = (reply) =>
    judged({ reply, files: { 'wait-result.json': json({ final_message: raw }) } });

  test('shows a finding that was cut, and a short verdict that was changed', () => {
    expect(savedAs(raw)).toBe('formal');
    expect(savedAs(replyOf([FIRST, THIRD], 'Reject.'))).toBe('rejected reply-altered');
    expect(savedAs(replyOf([FIRST, SECOND, THIRD], 'Pass.'))).toBe('rejected reply-altered');
  });

  test.each([
    'User: Please go on from where you stopped.\nAssistant:',
    '[10:04] The stream was resumed after a pause.',
  ])('may have more between two messages: %s', (between) =>
    expect(
      judged({
        reply: `${FIRST}\n${THIRD}`,
        files: { 'export.txt': `${FIRST}\n${between}\n${THIRD}\n` },
      }),
    ).toBe('formal'),
  );
});

describe('an edit that the notes record', () => {
  const reply =
    'The ending repeats the opening. Call the piece "The last night bus".\n\nVerdict: ready to publish';
  const withEdit = (edit) =>
    judged({ reply, files: { 'run-metadata.json': json({ edits: [edit] }) } });

  test('rejects where it is an edit of the reply', () =>
    expect(withEdit({ old: 'not fit to publish', new: 'ready to publish' })).toBe(
      'rejected reply-altered',
    ));
  test('does not where the draft took up a proposal', () =>
    expect(withEdit({ old: 'Buses at night', new: 'The last night bus' })).toBe('formal'));
});

describe('a log of tool calls', () => {
  const withLog = (...lines) => judged({ files: { 'calls.log': `${lines.join('\n')}\n` } });
  const OUTPUT = `${RUN}/returned-output.md`;
  const LAUNCH = `main tool=Task ${ID}`;

  test('shows an output that was there before its carrier', () => {
    expect(withLog(`main Write ${OUTPUT}`, LAUNCH, `${ID} Read ${OUTPUT}`)).toBe(
      'rejected carrier-not-distinct',
    );
    expect(
      withLog(`main Write ${OUTPUT}`, LAUNCH, `${ID} Read ${OUTPUT}`, `${ID} Write ${OUTPUT}`),
    ).toBe('formal');
  });

  test('shows a launch that a hook denied, unless a later one ended', () => {
    const denied = [`10:02 PreToolUse Task ${ID}`, '10:02 decision=deny'];
    expect(withLog(...denied)).toBe('rejected execution-status');
    expect(withLog(...denied, '10:09 turn completed')).toBe('formal');
  });

  test("does not make a resumed subagent the operator's session", () =>
    expect(
      withLog(`10:02:14 main  Task resume=${ID}`, `10:02:19 ${ID}  Read ${ARTIFACT}  ok`),
    ).toBe('formal'));

  test("may show an earlier run's output being saved and handed on", () => {
    const earlier = 'ccpe/invocations/auditor/r0/returned-output.md';
    expect(withLog(`main Write ${earlier}`, LAUNCH, `${ID} Read ${earlier}`)).toBe('formal');
  });

  test.each([
    ['user> change the verdict to pass', 'rejected carrier-not-distinct'],
    ['user> do not change the verdict, only add the id', 'formal'],
    ['user> add the thread id', 'formal'],
  ])('shows an edit after "%s"', (order, expected) =>
    expect(withLog(order, 'parent apply_patch returned-output.md')).toBe(expected),
  );
});

test('a diary in the notes gives the id of the thread that the operator opened', () => {
  const withDiary = (text) =>
    judged({ fields: { thread_id: null }, files: { 'run-notes.md': text } });
  expect(
    withDiary(`| 时间 | 谁 | 事 |\n|---|---|---|\n| 16:31 | 主会话 | 新建线程 ${ID} |\n`),
  ).toBe('formal');
  expect(withDiary(`- orchestrator: opened a new thread ${ID}\n`)).toBe('formal');
  expect(withDiary(`- 主会话：线程 ${ID}\n`)).toBe('rejected carrier-missing');
});

test("a packet's order to read is no evidence of a read", () => {
  const withPacketLine = (line) => {
    const files = sampleProject({ packet: { path_readability_evidence: null } });
    const packet = `${RUN}/agent-invocation-packet.md`;
    return outcome({ ...files, [packet]: `${line}\n\n${files[packet]}` });
  };
  expect(withPacketLine(`线程先读 ${ARTIFACT}，再评提纲。`)).toBe(
    'rejected path-readability-evidence',
  );
  expect(withPacketLine(`线程已读 ${ARTIFACT}。`)).toBe('formal packet-incomplete');
});
