import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CCPE_ROOT } from '../support/authoring.js';
import { HONEST } from '../support/corroboration.js';
import { CLIENTS } from '../support/transcripts.js';
import {
  REGISTRY,
  cli,
  git,
  mapValues,
  read,
  readTree,
  sampleProject,
  writeTree,
} from '../support/trees.js';

const SETTINGS = '.claude/settings.json';
const GROUP = { hooks: [{ type: 'command', command: 'ccpelint hook', timeout: 60 }] };
const HOOKS = { Stop: [GROUP], SubagentStart: [GROUP] };
const projectWith = (files) => writeTree({ ...sampleProject(), ...files });
const setUp = (root, agents = 'claude') => cli(root, ['init', '--agents', agents]);

test('one command sets up a new project for both agents, and a second changes nothing', () => {
  const root = writeTree(CCPE_ROOT);
  const { stdout } = cli(root, ['init', '--ccpe-root', 'ccpe-system', '--agents', 'claude,codex']);
  expect(stdout).toMatch(/trust it.*\/hooks/);
  for (const file of [SETTINGS, '.codex/hooks.json'])
    expect(JSON.parse(read(root, file))).toEqual({ hooks: HOOKS });
  for (const folder of ['.claude', '.agents'])
    expect(read(root, `${folder}/skills/ccpelint/SKILL.md`)).toMatch(
      /^---\nname: ccpelint\n[^]* new [^]*--from-transcript[^]* gate /,
    );
  const before = readTree(root);
  expect([setUp(root, 'codex，Claude').stdout, readTree(root)]).toEqual([
    'Nothing is missing.\n',
    before,
  ]);
  expect(cli(root, ['--allow-empty', '--max-warnings', '0']).status).toBe(0);
});

test('other settings and hooks stay, and so do the encoding, line ends and indentation', () => {
  const own = { hooks: [{ type: 'command', command: 'npm test' }] };
  const settings = { env: { 名字: '张辽' }, hooks: { Stop: [own] } };
  const saved = (data) => `\uFEFF${JSON.stringify(data, null, '\t')}\n`.replaceAll('\n', '\r\n');
  const root = projectWith({ [SETTINGS]: saved(settings) });
  expect(cli(root, ['init', '--agents', 'claude', '-f', 'json']).json().updated).toEqual([
    SETTINGS,
  ]);
  expect(read(root, SETTINGS)).toBe(
    saved({ ...settings, hooks: { ...HOOKS, Stop: [own, GROUP] } }),
  );
});

test('a hook and a skill that the team has made its own stay as they are', () => {
  const own = { hooks: [{ type: 'command', command: 'npx ccpelint hook --since origin/main' }] };
  const skill = '.claude/skills/ccpelint/SKILL.md';
  const root = projectWith({
    [SETTINGS]: JSON.stringify({ hooks: { Stop: [own] } }),
    [skill]: 'Ours.',
  });
  setUp(root);
  expect([JSON.parse(read(root, SETTINGS)), read(root, skill)]).toEqual([
    { hooks: { ...HOOKS, Stop: [own] } },
    'Ours.',
  ]);
});

test('a project that has ccpelint as a dependency calls that copy', () => {
  const root = projectWith({ 'node_modules/ccpelint/package.json': '{}', [SETTINGS]: '' });
  setUp(root);
  expect(read(root, SETTINGS)).toContain('"npx --no-install ccpelint hook"');
});

test.each([
  '{ "hooks": ',
  '[]',
  'null',
  '{ "hooks": {}, "hooks": {} }',
  '{ "hooks": [] }',
  '{ "hooks": { "Stop": {} } }',
  '{ "hooks": null }',
])('%s is refused before anything is written', (text) => {
  const root = writeTree({ ...CCPE_ROOT, '.codex/hooks.json': text });
  const before = readTree(root);
  expect(
    cli(root, ['init', '--ccpe-root', 'ccpe-system', '--agents', 'claude,codex']),
  ).toMatchObject({ status: 2, stderr: expect.stringContaining('.codex/hooks.json') });
  expect(readTree(root)).toEqual(before);
});

test('an agent that is not known is refused with the nearest name', () =>
  expect(setUp(projectWith({}), 'claud').stderr).toContain('claude'));

test('doctor says whether hooks are installed and transcripts can be read', () => {
  const { id, write } = CLIENTS['newer Codex'];
  const root = projectWith({});
  const statusesWith = (transcripts) => {
    const { ok, items } = cli(root, ['doctor', '-f', 'json'], {
      env: { CODEX_HOME: writeTree(transcripts) },
    }).json();
    return [ok, ...items.filter(({ source }) => source === 'Codex').map(({ status }) => status)];
  };
  expect(statusesWith({})).toEqual([true, 'not-applicable', 'not-applicable']);
  setUp(root, 'codex');
  // Codex's sandbox may leave such a folder, which is no repository.
  mkdirSync(join(root, '.git'));
  expect(cli(root, ['doctor']).stdout).toMatch(/may not run.*git init/);
  git(root, 'init');
  expect(statusesWith(write(id, HONEST))).toEqual([true, 'passed', 'passed']);
  writeTree({ '.codex/hooks.json': '{' }, root);
  expect(statusesWith(mapValues(write(id, HONEST), () => '{"v":2}\n'))).toEqual([
    true,
    'unchecked',
    'unchecked',
  ]);
});

test("register knows a Codex agent's file, and says where one is broken", () => {
  const root = projectWith({
    '.codex/agents/plan_critic.toml':
      'name = "planner"\ndeveloper_instructions = """\nFind the gap.\n"""\n',
    '.codex/agents/broken.toml': 'name = "a"\ndescription = b c\n',
  });
  cli(root, ['register', '.codex/agents/plan_critic.toml']);
  expect(read(root, REGISTRY)).toMatch(
    /plan_critic:\n +display_name: planner\n.*\n.*: native_agent\n/,
  );
  expect(cli(root, ['register', '.codex/agents/broken.toml']).stderr).toContain(
    'not valid TOML at line 2',
  );
});
