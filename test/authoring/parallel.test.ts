import { spawnSync } from 'node:child_process';
import { appendFileSync, readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { mendedPackets, saveMended } from '../../src/authoring/fix.js';
import { doctor, record, status } from '../../src/index.js';
import { OpenProjects } from '../../src/session/open-projects.js';
import { select } from '../../src/session/selection.js';
import { writingIn } from '../../src/workspace/write.js';
import { CCPE_ROOT, REPLY_WITH_METADATA, TASK_FLAGS } from '../support/authoring.js';
import { SENT, STALE } from '../support/examples.js';
import { finished } from '../support/processes.js';
import {
  OUTPUT,
  PACKET,
  RUN,
  cli,
  read,
  sampleId,
  writeProject,
  writeTree,
} from '../support/trees.js';

const NAMES = ['a', 'b', 'c', 'd', 'e', 'f'];
const atOnce = (command) => Promise.all(NAMES.map(command));
const statusesOf = (results) => results.map(({ status }) => status).sort();
const ALL_PASS = NAMES.map(() => 0);

test('each register is on the disk', async () => {
  const cwd = writeProject({
    project: Object.fromEntries(NAMES.map((name) => [`${name}.prompt.md`, '# New'])),
  });
  const results = await atOnce((name) => finished(cwd, ['register', `${name}.prompt.md`]));
  expect(statusesOf(results)).toEqual(ALL_PASS);
  expect(cli(cwd, ['doctor', '--require', NAMES.join()]).status).toBe(0);
});

test('each appended turn is on the disk', async () => {
  const cwd = writeProject();
  const results = await atOnce((name) =>
    finished(cwd, ['record', RUN, '--append'], `Turn ${name}.\n`),
  );
  expect(statusesOf(results)).toEqual(ALL_PASS);
  expect(
    read(cwd, OUTPUT)
      .match(/(?<=^Turn )\w/gm)
      .sort(),
  ).toEqual(NAMES);
  expect(readdirSync(join(cwd, RUN)).length).toBe(3);
  const { predicate } = JSON.parse(read(cwd, `${RUN}/ccpelint-receipt.json`));
  expect(predicate.earlierTurns.length).toBe(NAMES.length - 1);
});

test('of several first replies, one is saved and the others are refused', async () => {
  const cwd = writeProject(SENT);
  const replyOf = (name) => `${name}: ${REPLY_WITH_METADATA}`;
  const results = await atOnce((name) => finished(cwd, ['record', RUN], replyOf(name)));
  expect(statusesOf(results)).toEqual([0, 2, 2, 2, 2, 2]);
  expect(read(cwd, OUTPUT)).toBe(replyOf(NAMES[results.findIndex(({ status }) => status === 0)]));
});

test('each new gets a run of its own, under the id that its packet gives', async () => {
  const cwd = writeProject();
  const results = await atOnce(() => finished(cwd, ['new', 'auditor', ...TASK_FLAGS]));
  const { runs } = status({ cwd, participants: ['auditor'] });
  expect(results.map(({ stdout }) => stdout.trim()).sort()).toEqual(
    runs.map(({ runId }) => `ccpe/invocations/auditor/${runId}`),
  );
});

test('each init succeeds', async () => {
  const cwd = writeTree(CCPE_ROOT);
  const results = await atOnce(() => finished(cwd, ['init', '--ccpe-root', 'ccpe-system']));
  expect(statusesOf(results)).toEqual(ALL_PASS);
  expect(doctor({ cwd }).ok).toBe(true);
});

test('record keeps what was written to the packet while it waited for the reply', () => {
  const cwd = writeProject({ ...SENT, packet: { execution_status: 'sent', thread_id: null } });
  const reply = () => {
    appendFileSync(join(cwd, PACKET), `\n## Launch\n\n- thread_id: ${sampleId('late')}\n`);
    return Buffer.from(REPLY_WITH_METADATA);
  };
  expect(record(RUN, { cwd, reply }).verdict).toBe('formal');
  expect(read(cwd, PACKET)).toContain(sampleId('late'));
});

test('a fix leaves alone a packet that changed after it was read', () => {
  const cwd = writeProject(STALE);
  const projects = new OpenProjects({ cwd });
  const [mended] = mendedPackets(projects, select(projects)[0]);
  appendFileSync(join(cwd, PACKET), 'A later line.\n');
  expect(saveMended(projects, mended)).toBe(false);
  expect(read(cwd, PACKET)).toContain('A later line.');
});

test('a command that is slow enough to lose its lock starts again', () => {
  const cwd = writeProject();
  let isSlow = true;
  writingIn(join(cwd, RUN), (staging) => {
    staging.replaceText(join(cwd, OUTPUT), `${read(cwd, OUTPUT)}From the slow one.`);
    if (!isSlow) return;
    isSlow = false;
    utimesSync(join(cwd, RUN, '.ccpelint-lock'), 0, 0);
    cli(cwd, ['record', RUN, '--append'], { input: 'From the quick one. ' });
  });
  expect(read(cwd, OUTPUT)).toMatch(/From the quick one. From the slow one.$/);
});

test("locking leaves a caller's signals and fs module alone", () => {
  const script = `
    const close = fs.close;
    const { record } = require('./dist/index.cjs');
    record(${JSON.stringify(RUN)}, { cwd: process.argv[1], blocked: true });
    console.log(process.listenerCount('SIGINT'), close === fs.close);`;
  const { stdout } = spawnSync(process.execPath, ['-e', script, writeProject(SENT)], {
    encoding: 'utf8',
  });
  expect(stdout).toBe('0 true\n');
});
