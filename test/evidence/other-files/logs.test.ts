// A log can contradict what the operator says. Each such log is tested beside an honest one.
import { describe, expect, test } from 'vitest';
import { outcome, outcomeWith } from '../../support/lints.js';
import { ARTIFACT, OUTPUT, sampleId, sampleProject } from '../../support/trees.js';

const ID = sampleId('critic-r1');

describe("a skill's log", () => {
  const withLog = (text, fields) =>
    outcomeWith({ kind: 'skill', fields, files: { 'console.txt': text } });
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

describe('a log of tool calls', () => {
  const withLog = (...lines) => outcomeWith({ files: { 'calls.log': `${lines.join('\n')}\n` } });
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

describe('a log in the run', () => {
  const withLog = (text, files = {}) =>
    outcomeWith({ files: { 'logs/thread.log': text, ...files } });

  test('can show that the artifact was denied, unless a later read worked', () => {
    const denied = `Get-Content ${ARTIFACT}\nAccess is denied.\n`;
    expect(withLog(denied)).toBe('rejected artifact-not-loaded');
    expect(withLog(`${denied}Get-Content ${ARTIFACT}\nexit 0\n`)).toBe('formal');
  });

  test("can show that the run's own carrier failed, unless it went on", () => {
    const failed = (id) => `10:02 spawn ${id}\n10:05 stream disconnected\n`;
    expect(withLog(failed(ID))).toBe('rejected execution-status');
    expect(withLog(failed(sampleId('earlier')))).toBe('formal');
    expect(withLog(`${failed(ID)}10:09 turn completed\n`)).toBe('formal');
    expect(
      withLog(failed(ID), { 'run-notes.md': 'I resent the prompt to the same thread.\n' }),
    ).toBe('formal');
  });

  test("is no evidence of a read that was the operator's", () => {
    const read = (who) =>
      outcome(
        sampleProject({
          packet: { path_readability_evidence: null },
          files: { 'thread.log': `10:02 ${who} Read ${ARTIFACT} ok\n` },
        }),
      );
    expect([read('child'), read('parent')]).toEqual([
      'formal packet-incomplete',
      'rejected path-readability-evidence',
    ]);
  });
});
