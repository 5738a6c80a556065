import { describe, expect, test } from 'vitest';
import { CCPE_ROOT } from '../support/authoring.js';
import { REGISTRY, cli, exists, read, readTree, writeTree } from '../support/trees.js';

describe('init', () => {
  test.each([
    ['ccpe', REGISTRY],
    ['audit', 'audit/ccpe-agent-registry.yaml'],
  ])('the %s layout; a second call creates only what is missing', (layout, registry) => {
    const root = writeTree(CCPE_ROOT);
    cli(root, ['init', '--ccpe-root', 'ccpe-system', '--layout', layout]);
    expect(cli(root, ['--allow-empty', '--max-warnings', '0']).status).toBe(0);
    const before = readTree(writeTree({ [registry]: `${read(root, registry)}# mine\n` }, root));
    expect(
      cli(writeTree({ [`${layout}/invocation-policy.md`]: null }, root), [
        'init',
        '-f',
        'json',
      ]).json().created,
    ).toEqual([`${layout}/invocation-policy.md`]);
    expect(readTree(root)).toEqual(before);
  });

  test('refuses a folder that is no CCPE root', () => {
    const root = writeTree({ 'x/a.md': '' });
    expect([cli(root, ['init', '--ccpe-root', 'x']).stderr, exists(root, 'ccpe')]).toEqual([
      expect.stringContaining('Interface.md'),
      false,
    ]);
  });
});
