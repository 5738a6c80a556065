import { describe, expect, test } from 'vitest';
import { newRun } from '../../src/index.js';
import { TASK } from '../support/authoring.js';
import {
  ARTIFACT,
  REGISTRY,
  cli,
  edited,
  notepad,
  read,
  sampleProject,
  writeProject,
  writeTree,
} from '../support/trees.js';

describe('register', () => {
  const NEW = {
    'ccpe-system/agents/lite/张辽.prompt.md': '---\nversion: 1.10\n---\n# Reviewer: "the #1"\n',
    'notes/list.md': 'Check.',
  };
  const tidy = (text) =>
    `# 登记表\n${text.replace(/^ +/gm, '$&$&')}    # last\n\n# tail\nremark: kept\n`;

  test.each([tidy, (text) => notepad(tidy(text))])(
    'adds an entry and keeps every other byte (%#)',
    (save) => {
      const root = writeTree(edited(REGISTRY, save, { project: NEW }));
      const before = read(root, REGISTRY);
      expect(cli(root, ['register', Object.keys(NEW)[0], ARTIFACT]).stdout).toMatch(
        /^registered 张辽.*\nalready registered critic/,
      );
      expect(read(root, REGISTRY).replace(/ {4}张辽:\r?\n(?: {8}.*\r?\n){4}/, '')).toBe(before);
      expect(
        read(root, `${newRun('张辽', { cwd: root, ...TASK }).run}/agent-invocation-packet.md`),
      ).toMatch(/Reviewer: "the #1"[^]*version: 1\.10\n/);
    },
  );

  test.each([
    [['notes/list.md'], '--type'],
    [[Object.keys(NEW)[0], 'gone.md'], 'does not exist'],
    [['notes/list.md', '--type', 'human', '--id', 'critic'], 'already bound'],
    [['notes/list.md', '--type', 'human', '--id', '../x'], 'folder name'],
    [['notes'], 'blocked_missing_canonical_artifact'],
  ])('%j changes nothing', (args, message) => {
    const root = writeProject({ project: NEW });
    expect([cli(root, ['register', ...args]), read(root, REGISTRY)]).toMatchObject([
      { status: 2, stderr: expect.stringContaining(message) },
      sampleProject()[REGISTRY],
    ]);
  });

  const versioned = (registry) =>
    writeTree(
      edited(REGISTRY, registry, {
        project: { [ARTIFACT]: '---\nversion: 1.10\n---\n# Critic\n' },
      }),
    );

  test.each([
    ['current', '"1.10"'],
    ['1.9  # from May', '"1.10"  # from May'],
    ["'1.9'", "'1.10'"],
    ['v1.9（试用）', 'v1.10（试用）'],
  ])('brings the version %s up to date, and keeps every other byte', (old, updated) => {
    const withVersion = (version) => (text) =>
      notepad(text.replace('version: current', `version: ${version}`));
    const root = versioned(withVersion(old));
    expect(cli(root, ['register', ARTIFACT]).stdout).toContain('updated critic to version 1.10');
    expect(read(root, REGISTRY)).toBe(withVersion(updated)(sampleProject()[REGISTRY]));
    expect(cli(root, ['register', ARTIFACT]).stdout).toContain('already registered');
  });

  test('does not change a version that other entries share', () => {
    const root = versioned((text) =>
      text
        .replace('version: current', 'version: &shared 1.9')
        .replace('version: current', 'version: *shared'),
    );
    const before = read(root, REGISTRY);
    expect([cli(root, ['register', ARTIFACT]).status, read(root, REGISTRY)]).toEqual([2, before]);
  });

  test('binds an artifact to a second id only when told to', () => {
    const root = writeTree(edited(REGISTRY, (text) => text.replace('  critic:', '  judge:')));
    const register = (...flags) => cli(root, ['register', ARTIFACT, ...flags]);
    expect([
      register(),
      register('--id', 'second'),
      register('--id', 'second', '--shared'),
    ]).toMatchObject([
      { status: 0, stdout: expect.stringMatching(/^already registered judge/) },
      { status: 2, stderr: expect.stringContaining('already registered as judge') },
      { status: 0, stdout: expect.stringMatching(/^registered second/) },
    ]);
  });
});
