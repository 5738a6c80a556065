import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { record } from '../../src/index.js';
import { REPLY_WITH_METADATA } from '../support/authoring.js';
import { METADATA, SENT } from '../support/examples.js';
import { started } from '../support/processes.js';
import {
  OUTPUT,
  RUN,
  cli,
  read,
  readTree,
  sampleFolder,
  sampleId,
  writeProject,
} from '../support/trees.js';

const CARRIER = ['--carrier-id', sampleId('launched')];

const SKILL_WITH_PACKET = {
  kind: 'skill',
  files: { 'agent-invocation-packet.md': '- stage: cut\n' },
};
const quoting = (text) => `The auditor ended:\n\n~~~\n${text}\n~~~\n\n${REPLY_WITH_METADATA}`;

function expectRefusal(example, args, input, message) {
  const root = writeProject(example);
  const before = readTree(root);
  expect(cli(root, ['record', sampleFolder(example), ...args], { input })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(readTree(root)).toEqual(before);
}

describe('a piped reply', () => {
  test('is refused where a draft is in its place', () =>
    expectRefusal(
      { fields: { thread_id: null } },
      CARRIER,
      REPLY_WITH_METADATA,
      'never overwritten',
    ));

  test('is refused by a skill', () =>
    expectRefusal(SKILL_WITH_PACKET, [], 'All done.', 'has no reply'));

  test('is refused with --blocked', () =>
    expectRefusal(SENT, ['--blocked'], 'Fine.', 'would not save it'));

  test.each([
    [SENT, ['--blocked']],
    [SKILL_WITH_PACKET, []],
    [{ fields: { thread_id: null } }, [...CARRIER, '--no-reply']],
  ])(
    'is not waited for where none can come, though the pipe is left open (%#)',
    async (example, args) => {
      const child = started(writeProject(example), 'record', sampleFolder(example), ...args);
      expect((await once(child, 'exit'))[0]).toBe(0);
    },
  );

  test('is waited for where one may come, and the caller is told', async () => {
    const root = writeProject(SENT);
    const child = started(root, 'record', RUN);
    expect(String(await once(child.stderr, 'data'))).toContain('waiting for the reply');
    child.stdin.end(REPLY_WITH_METADATA);
    await once(child, 'exit');
    expect(read(root, OUTPUT)).toBe(REPLY_WITH_METADATA);
  });

  test('is saved with its carrier id after a stop', () => {
    const root = writeProject({
      packet: { execution_status: 'sent', thread_id: '' },
      files: { 'returned-output.md': 'blocked_missing_canonical_artifact\n' },
    });
    const { status } = cli(root, ['record', RUN, ...CARRIER], { input: REPLY_WITH_METADATA });
    expect([status, read(root, OUTPUT)]).toEqual([0, REPLY_WITH_METADATA]);
  });
});

test('a reply that is given with `blocked` is refused', () =>
  expect(() => record(RUN, { cwd: writeProject(SENT), reply: 'Fine.', blocked: true })).toThrow(
    'would not save it',
  ));

test('a turn may repeat an earlier one, but not the last', () => {
  const cwd = writeProject();
  const append = (reply) => record(RUN, { cwd, reply, append: true });
  for (const reply of ['Not yet.', 'Better.', 'Not yet.']) append(reply);
  expect(() => append('Not yet.')).toThrow('already the output');
  expect(read(cwd, OUTPUT).match(/Not yet/g).length).toBe(2);
});

describe.each([
  ['a first reply', SENT, []],
  ['a later turn', {}, ['--append']],
])('%s', (_name, example, args) => {
  test.each([
    [REPLY_WITH_METADATA.replace('critic', 'auditor'), 'participant_id as "auditor"'],
    [REPLY_WITH_METADATA.replace('critic', 'stranger'), 'participant_id as "stranger"'],
    [`${REPLY_WITH_METADATA}- run_id: r2\n`, 'run_id as "r2"'],
    [
      '结尾太弱。\n\n返回元数据：\n\n- 参与者：auditor\n- 是否模拟：否\n',
      'participant_id as "auditor"',
    ],
  ])('of another participant or run is refused (%#)', (reply, message) =>
    expectRefusal(example, args, reply, message),
  );

  test.each([
    `${REPLY_WITH_METADATA}- run_id: critic/r1\n`,
    `${REPLY_WITH_METADATA}- run_id: 未提供\n`,
    quoting(METADATA.replace('critic', 'auditor')),
    quoting('run_id: r0'),
  ])('may spell its own run another way, and quote others (%#)', (input) =>
    expect(cli(writeProject(example), ['record', RUN, ...args], { input }).status).toBe(0),
  );
});

test.each([
  REPLY_WITH_METADATA.replace('critic', 'Critic'),
  REPLY_WITH_METADATA.replace('critic', 'Outline Critic'),
  `${REPLY_WITH_METADATA}- run_id: not visible to me\n`,
  `${REPLY_WITH_METADATA}- run_id: ${RUN}/\n`,
  `${REPLY_WITH_METADATA}\n## The earlier run\n\n- participant_id: auditor\n- run_id: r1\n`,
  'The survey quotes one person.\n\nParticipant: P07\nAge: 34\n',
])('a reply that only spells a name oddly is not lost (%#)', (reply) => {
  const cwd = writeProject(SENT);
  record(RUN, { cwd, reply, attest: 'a chat' });
  expect(read(cwd, OUTPUT)).toContain(reply);
});
