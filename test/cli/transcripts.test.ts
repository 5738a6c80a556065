import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  ANSWERED,
  HONEST,
  OPERATOR_ID,
  READY,
  REPLY,
  projectWith,
} from '../support/corroboration.js';
import { METADATA, SENT } from '../support/examples.js';
import { CLIENTS, CODEX_PARENT } from '../support/transcripts.js';
import {
  OUTPUT,
  PACKET,
  RUN,
  cli,
  git,
  read,
  repository,
  sampleFolder,
  sampleRun,
  writeTree,
} from '../support/trees.js';

describe.each(Object.entries(CLIENTS))('%s', (_name, client) => {
  const { id, fields, write, writeSession, variable, threadVariable } = client;
  const holding = (files) => ({ env: { [variable]: writeTree(files) } });
  const honest = () => holding(write(id, HONEST));
  const unread = () => holding(write(id, [ANSWERED]));

  test('gate, show and record read them by default, and other commands on request', () => {
    const root = writeTree(projectWith(fields(id)));
    const options = unread();
    const saysRejected = (args) => /rejected/.test(cli(root, args, options).stdout);
    const byDefault = [
      ['gate', RUN],
      ['show', RUN],
      ['record', RUN, '--carrier-id', id, '--no-reply'],
    ];
    const onRequest = [[RUN], ['status'], ['checklist', RUN]];
    expect(byDefault.map(saysRejected)).toEqual([true, true, true]);
    expect(byDefault.map((args) => saysRejected([...args, '--no-transcripts']))).toEqual([
      false,
      false,
      false,
    ]);
    expect(onRequest.map(saysRejected)).toEqual([false, false, false]);
    expect(onRequest.map((args) => saysRejected([...args, '--transcripts']))).toEqual([
      true,
      true,
      true,
    ]);
  });

  test('a gate reads those of the runs that its run rests on', () => {
    const synthesis = { kind: 'synthesis' };
    const root = writeTree({ ...projectWith(fields(id)), ...sampleRun(synthesis) });
    const statusWith = (options) =>
      cli(root, ['gate', sampleFolder(synthesis), '--accept', 'synthesis'], options).status;
    expect([honest(), unread(), {}].map(statusWith)).toEqual([0, 1, 0]);
  });

  test('a yes says what it rests on', () => {
    const root = writeTree(projectWith(fields(id)));
    expect(cli(root, ['gate', RUN], honest()).stdout).toMatch(
      /\(corroborated\)\n\nYes.* Transcripts corroborate it\./,
    );
    for (const args of [[], ['--no-transcripts']])
      expect(cli(root, ['gate', RUN, ...args])).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/Yes.* It rests on records alone\./),
      });
    expect(cli(root, ['show', RUN], honest()).stdout).toMatch(/gotInputs +passed: .*\.jsonl:\d+\)/);
    const required = (options, ...args) =>
      cli(root, ['gate', RUN, '--require-corroboration', ...args], options).status;
    expect([required(honest()), required({}), required(honest(), '--no-transcripts')]).toEqual([
      0, 1, 2,
    ]);
  });

  test('the caller is the operator if it prepared the run, though no record says so', () => {
    const root = writeTree(projectWith(fields(id)));
    const statusAfter = (steps) => {
      const { env } = holding(
        writeSession(OPERATOR_ID, [...steps, { write: OUTPUT, text: REPLY }]),
      );
      return cli(root, ['gate', RUN], { env: { ...env, [threadVariable]: OPERATOR_ID } }).status;
    };
    expect([statusAfter([{ write: PACKET, text: 'x' }]), statusAfter([])]).toEqual([1, 0]);
  });

  test('a later session that records a run is its operator, unless it is the carrier', () => {
    const input = `${REPLY}\n\nReturn metadata:\n${METADATA}`;
    const { env } = holding(writeSession(OPERATOR_ID, [...READY, { say: input }]));
    const recordedAs = (carrier) => {
      const root = writeTree(projectWith({ thread_id: '' }, SENT));
      const options = { input, env: { ...env, [threadVariable]: OPERATOR_ID } };
      cli(root, ['record', RUN, '--carrier-id', carrier], options);
      return cli(root, ['gate', RUN], { env }).status;
    };
    expect([CODEX_PARENT, OPERATOR_ID].map(recordedAs)).toEqual([1, 0]);
  });
});

const { id, fields, write } = CLIENTS['newer Codex'];
const unreadFolder = () => writeTree(write(id, [ANSWERED]));

test('a config can turn them on for a lint, and cannot turn them off for the gate', () => {
  const statusesWith = (setting) => {
    const root = writeTree(
      projectWith(fields(id), { project: { '.ccpelintrc.json': `{"transcripts":${setting}}` } }),
    );
    return [[], ['gate', RUN]].map(
      (args) => cli(root, args, { env: { CODEX_HOME: unreadFolder() } }).status,
    );
  };
  expect([true, false].map(statusesWith)).toEqual([
    [1, 1],
    [0, 1],
  ]);
});

test('a gate on a synthesis reads the transcripts of the runs that it takes', () => {
  const root = writeTree(projectWith(fields(id), { others: [{ kind: 'synthesis' }] }));
  const args = ['gate', sampleFolder({ kind: 'synthesis' }), '--accept', 'synthesis', '-f', 'json'];
  const reasonsWith = (env) => cli(root, args, { env }).json().runs[0].reasons;
  expect([{}, { CODEX_HOME: unreadFolder() }].map(reasonsWith)).toEqual([
    [],
    ['synthesis-sources'],
  ]);
});

test('--staged reads them on request, and a named folder that is not there is exit 2', () => {
  const root = writeTree(
    sampleRun({ reply: REPLY, fields: fields(id) }),
    repository(projectWith({}, { name: 'r0', reply: 'Cut it.' })),
  );
  git(root, 'add', '-A');
  const statusWith = (...args) =>
    cli(root, ['--staged', ...args], { env: { CODEX_HOME: unreadFolder() } }).status;
  expect([
    statusWith(),
    statusWith('--transcripts'),
    statusWith('--transcripts-dir', join(root, 'none')),
  ]).toEqual([0, 1, 2]);
});

test.each([
  [{}, []],
  [{ CODEX_THREAD_ID: OPERATOR_ID }, [OPERATOR_ID]],
  [{ CLAUDE_CODE_SESSION_ID: OPERATOR_ID, CODEX_THREAD_ID: id }, [OPERATOR_ID, id]],
  [{ CODEX_THREAD_ID: 'x\n- simulation_only: true' }, []],
])('new notes the operator in the packet alone: %j', (env, operators) => {
  const root = writeTree(projectWith({}));
  const run = cli(
    root,
    'new critic --workflow w --stage s --task Review. --input drafts/outline.md'.split(' '),
    { env },
  ).stdout.trim();
  const { facts } = cli(root, ['show', run, '-f', 'json']).json();
  expect(
    facts.filter(({ field }) => field === 'orchestrator_thread_id').map(({ value }) => value),
  ).toEqual(operators);
  expect(read(root, `${run}/prompt-to-send.md`)).not.toMatch(/orchestrator|sha256/);
  expect(read(root, `${run}/agent-invocation-packet.md`)).toMatch(
    /`drafts\/outline.md` \(sha256: \w{64}\)/,
  );
});
