import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lint, newRun, record } from '../../src/index.js';
import { REPLY_WITH_METADATA, TASK } from '../support/authoring.js';
import { SENT } from '../support/examples.js';
import { ruleIds } from '../support/lints.js';
import { ENCODINGS, STYLES, restyled } from '../support/styles.js';
import {
  OUTPUT,
  PACKET,
  RUN,
  cli,
  edited,
  exists,
  git,
  notepad,
  onWindows,
  read,
  readTree,
  repository,
  sampleProject,
  utf16,
  writeProject,
  writeTree,
} from '../support/trees.js';

describe('record', () => {
  test.each(Object.keys(ENCODINGS))('saves a reply in %s byte for byte', (name) => {
    const root = writeProject(SENT);
    const input = Buffer.from(ENCODINGS[name](REPLY_WITH_METADATA));
    expect([
      cli(root, ['record', RUN], { input }).stdout,
      readFileSync(join(root, OUTPUT)),
      lint({ cwd: root }).findings,
    ]).toEqual([expect.stringMatching(`^formal     ${RUN}  `), input, []]);
  });

  test.each(Object.keys(STYLES))('brings a packet written as %s up to date', (name) => {
    const cwd = writeTree(
      edited(PACKET, (text) => notepad(restyled(text, STYLES[name])), {
        ...SENT,
        packet: { execution_status: 'sent', thread_id: '' },
      }),
    );
    expect([
      record(RUN, {
        cwd,
        reply: REPLY_WITH_METADATA,
        carrierId: 'b72c04e9-58d1-4f3a-a6c7-19e0d84b5f32',
      }).verdict,
      lint({ cwd }).findings,
    ]).toEqual(['formal', []]);
    expect(read(cwd, PACKET)).not.toMatch(/[^\r]\n/);
  });

  test('a reply with no metadata needs --attest, and the wrapper says who added it', () => {
    const root = writeProject({ ...SENT, kind: 'pasted' });
    const input = 'Approved.\r\n\r\n-- \r\nAccounts';
    expect([cli(root, ['record', RUN], { input }), exists(root, OUTPUT)]).toMatchObject([
      { status: 2, stderr: expect.stringContaining('--attest') },
      false,
    ]);
    expect(cli(root, ['record', RUN, '--attest', 'email,\n9 July'], { input }).status).toBe(0);
    expect(read(root, OUTPUT)).toMatch(
      /source: email, 9 July[^]*added_by: the operator[^]*\nApproved\.\r\n\r\n-- \r\nAccounts$/,
    );
  });

  test('--attest adds nothing to what a participant did say', () => {
    const cwd = writeProject({ ...SENT, kind: 'pasted' });
    const reply = REPLY_WITH_METADATA.replace('- simulation_only: false\n', '');
    expect([record(RUN, { cwd, reply, attest: 'a chat' }).reasons, read(cwd, OUTPUT)]).toEqual([
      ['simulation-flag'],
      reply,
    ]);
  });

  test.each([
    [{}, [], REPLY_WITH_METADATA, 'never overwritten'],
    [{}, ['--blocked'], '', 'has an accepted result'],
    [SENT, [], '', 'empty'],
    [SENT, [], Buffer.from([0xd5, 0xc5]), 'GBK'],
    [{ fields: { thread_id: '当前会话' } }, ['--carrier-id', 't-1'], '', 'does not undo'],
    [SENT, ['--attest', 'a chat', '--file', PACKET], '', 'was given'],
    [SENT, ['--attest', 'a chat', '--file', 'drafts/outline.md'], '', 'was given'],
    [
      SENT,
      ['--carrier-id', 'e84b19c7-2f60-4da3-95b8-c07d3a6e12f4'],
      REPLY_WITH_METADATA,
      'already names',
    ],
    [SENT, ['--attest', 'n/a'], 'Fine.', 'where the reply came from'],
  ])('refusal %# loses nothing', (example, args, input, message) => {
    const root = writeProject(example);
    const before = readTree(root);
    expect(cli(root, ['record', RUN, ...args], { input })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect(readTree(root)).toEqual(before);
  });

  test('--blocked stops a run, which can still return later', () => {
    const root = writeProject(SENT);
    expect(cli(root, ['record', RUN, '--blocked', 'usage limit'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('run-blocked'),
    });
    expect(read(root, PACKET)).toContain('blocked_reason: usage limit');
    expect([
      cli(root, ['record', RUN], { input: REPLY_WITH_METADATA }).status,
      lint({ cwd: root }).findings,
    ]).toEqual([0, []]);
  });

  test('--blocked sets a rejected result aside, with or without a packet', () => {
    for (const files of [{}, { 'agent-invocation-packet.md': null }]) {
      const cwd = writeProject({ fields: { thread_id: 'main session' }, files });
      const output = read(cwd, OUTPUT);
      expect(record(RUN, { cwd, blocked: true }).verdict).toBe('blocked');
      expect([exists(cwd, OUTPUT), read(cwd, `${RUN}/returned-output.withdrawn.md`)]).toEqual([
        false,
        output,
      ]);
    }
  });

  test('each refusal or rejected reply is kept when the next one comes', () => {
    const cwd = writeProject(SENT);
    record(RUN, { cwd, reply: 'blocked_missing_canonical_artifact\n' });
    record(RUN, { cwd, reply: REPLY_WITH_METADATA.replace('false', 'true') });
    record(RUN, { cwd, blocked: true });
    expect(record(RUN, { cwd, reply: REPLY_WITH_METADATA }).verdict).toBe('formal');
    expect(
      ['withdrawn', 'withdrawn-2'].map((name) => read(cwd, `${RUN}/returned-output.${name}.md`)),
    ).toEqual([
      'blocked_missing_canonical_artifact\n',
      REPLY_WITH_METADATA.replace('false', 'true'),
    ]);
  });

  test('an appended planning turn may name the report in its prose', () => {
    const findingsFor = (prose) => {
      const cwd = writeProject({ kind: 'ccra' });
      const reply =
        `${prose}\n\nReturn metadata:\n- participant_id: auditor\n` +
        '- turn_type: planning_turn\n';
      record('ccpe/invocations/auditor/r1', { cwd, reply, append: true });
      return ruleIds(lint({ cwd }));
    };
    expect(['From my report: fix the ending.', 'Fix the ending.'].map(findingsFor)).toEqual([
      [],
      ['turn-record'],
    ]);
  });

  test('--append adds a turn in the encoding of the output, and is no rewrite', () => {
    const root = repository(edited(OUTPUT, utf16));
    const before = readFileSync(join(root, OUTPUT));
    expect(cli(root, ['record', RUN, '--append'], { input: REPLY_WITH_METADATA }).status).toBe(0);
    const after = readFileSync(join(root, OUTPUT));
    expect([
      after.subarray(0, before.length),
      after.toString('utf16le').endsWith(REPLY_WITH_METADATA),
    ]).toEqual([before, true]);
    git(root, 'add', '-A');
    expect(lint({ cwd: root, staged: true }).findings).toEqual([]);
  });

  test('what a rejected reply lacked can be supplied afterwards', () => {
    const cwd = writeTree(
      sampleProject({ ...SENT, packet: { execution_status: 'sent', thread_id: '' } }),
    );
    const reply = REPLY_WITH_METADATA.replace('- simulation_only: false\n', '');
    expect(record(RUN, { cwd, reply }).reasons.sort()).toEqual([
      'carrier-missing',
      'simulation-flag',
    ]);
    expect(record(RUN, { cwd, carrierId: '3fa96d10-c4b7-4e28-8d51-60b2e7a9c4f8' }).reasons).toEqual(
      ['simulation-flag'],
    );
    expect(record(RUN, { cwd, append: true, reply: REPLY_WITH_METADATA }).verdict).toBe('formal');
  });

  test('a packet that cannot take the carrier id is refused before the reply is saved', () => {
    const example = { ...SENT, packet: { execution_status: 'sent', thread_id: null } };
    const cwd = writeTree(edited(PACKET, (text) => `${text}\n\`\`\`python\n`, example));
    expect(() =>
      record(RUN, {
        cwd,
        reply: REPLY_WITH_METADATA,
        carrierId: '3fa96d10-c4b7-4e28-8d51-60b2e7a9c4f8',
      }),
    ).toThrow('code fence');
    expect(exists(cwd, OUTPUT)).toBe(false);
  });

  test.skipIf(onWindows)('nothing is written through a linked packet', () => {
    const files = sampleProject(SENT);
    const cwd = writeTree({
      ...files,
      [PACKET]: null,
      [`${RUN}/.keep`]: '',
      'shared.md': files[PACKET],
    });
    symlinkSync(join(cwd, 'shared.md'), join(cwd, PACKET));
    expect(() => record(RUN, { cwd, reply: REPLY_WITH_METADATA })).toThrow('is a link');
  });

  test("a participant's own refusal, and an unfilled skill, end as blocked", () => {
    const cwd = writeProject(SENT);
    expect(record(RUN, { cwd, reply: 'blocked_missing_canonical_artifact\n' }).reasons).toEqual([
      'run-blocked',
    ]);
    expect(
      record(newRun('splitter', { cwd, ...TASK }).run, { cwd, blocked: true }).reasons,
    ).toEqual(['run-blocked']);
  });
});
