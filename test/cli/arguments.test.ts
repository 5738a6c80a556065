import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PACKET, RUN, cli, read, writeProject } from '../support/trees.js';

test.each([
  [['-qf', 'json', 'status']],
  [['status', '-qfjson']],
  [['--format=json', '--participant', 'critic', 'status']],
  [['--participant', 'status,critic', '-f', 'json', 'status']],
])('%j is the status command', (args) => {
  const answer = cli(writeProject(), args).json();
  expect(answer).toEqual({
    version: 1,
    stages: [],
    runs: [expect.objectContaining({ path: RUN })],
  });
});

test.each([[['--', 'status']], [['./status']], [['lint', 'status']]])('%j is a path', (args) => {
  const cwd = writeProject({ project: { 'status/notes.txt': '' } });
  expect(cli(cwd, args).stderr).toContain('No runs found');
});

test.each([
  [['-c', 'a.json', '--config', 'b.json'], '--config is given twice'],
  [['--since', '--quiet'], '--since needs a value'],
  [['--fix', '--staged'], 'cannot be used with'],
  [['--quiet=yes'], 'Unknown option'],
  [['show', RUN, RUN], 'Too many arguments'],
  [['gate', RUN, '--require', ','], 'needs a value'],
  [['new', 'critic', '--workflow', 'w', '--stage', 's', '--task', 't'], '--input'],
  [['record', RUN, 'stray'], 'Name one run'],
])('%j is refused in one line', (args, message) => {
  const { status, stdout, stderr } = cli(writeProject(), args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^ccpelint: .*--help`\.\n$/);
  expect(stderr).toContain(message);
});

test('a slip in the arguments of the hook does not send the agent back to work', () => {
  expect(cli(writeProject(), ['hook', '--sinse', 'HEAD']).status).toBe(1);
  expect(cli(writeProject(), ['--bad', 'hook']).status).toBe(1);
});

test('--max-warnings -1 sets no limit', () => {
  const cwd = writeProject({ packet: { execution_status: 'sent' } });
  expect(['0', '-1'].map((limit) => cli(cwd, ['--max-warnings', limit]).status)).toEqual([1, 0]);
});

test.each([
  [['record', RUN, '--blocked', 'usage limit']],
  [['record', RUN, '--blocked', 'usage', 'limit']],
  [['--blocked=usage limit', 'record', RUN]],
  [['record', '--blocked', 'ccpe/*/critic/r1', 'usage limit']],
])('%j gives the reason', (args) => {
  const cwd = writeProject({ files: { 'returned-output.md': null } });
  expect(cli(cwd, args).status).toBe(0);
  expect(read(cwd, PACKET)).toContain('- blocked_reason: usage limit\n');
});

test('every option that the page on commands names is in the help of its command', () => {
  const sections = readFileSync('docs/commands.md', 'utf8').split(/^## (?=\w+$)/m);
  const commands = sections.filter((section) => /^[a-z]+\n/.test(section));
  expect(commands.length).toBeGreaterThan(9);
  for (const section of commands) {
    const [name] = section.split('\n');
    const { stdout } = cli('.', ['help', name]);
    for (const [flag] of section.split(/^## /m)[0].matchAll(/--[a-z][a-z-]+/g)) {
      expect(stdout, name).toContain(flag);
    }
  }
});
