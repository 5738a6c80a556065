import { describe, expect, test } from 'vitest';
import { outcome, outcomeWith } from '../../support/lints.js';
import { REGISTRY, edited } from '../../support/trees.js';

describe('the registry as people type it', () => {
  test.each([
    ['tabs', (text) => text.replace(/^(?: {2})+/gm, (indent) => '\t'.repeat(indent.length / 2))],
    ['full-width colons', (text) => text.replace(/display_name: /g, 'display_name：')],
    [
      'a quoted path that ends in a backslash',
      (text) => text.replace('project_root: .', 'project_root: "C:\\Users\\lin\\new\\"'),
    ],
    ['a variable', (text) => text.replace('project_root: .', 'project_root: %USERPROFILE%\\work')],
    ['yes and no', (text) => text.replaceAll(': true', ': Yes').replaceAll(': false', ': 否')],
    [
      'a merge key',
      (text) =>
        text
          .replace('  critic:\n', '  critic: &base\n')
          .replace(/ {2}auditor:\n/, '$&    <<: *base\n'),
    ],
    [
      'a document marker and comments',
      (text) => `# 登记表\n---\n${text.replaceAll('current', 'current # latest')}`,
    ],
  ])('%s', (_name, edit) => expect(outcome(edited(REGISTRY, edit))).toBe('formal'));

  test('a participant listed twice loses its binding, and no other does', () => {
    const twice = (id) =>
      outcome(
        edited(REGISTRY, (text) => `${text}  ${id}:\n    canonical_artifact_path: other.md\n`),
      );
    expect([twice('critic'), twice('auditor')]).toEqual([
      'rejected registry-invalid',
      'formal registry-invalid',
    ]);
  });
});

test.each(['__proto__', 'constructor', 'toString'])('a participant named %s', (id) => {
  const fields = { participant_id: `\`${id}\`` };
  expect(outcomeWith({ fields })).toBe('rejected participant-unregistered');
  expect(
    outcome(edited(REGISTRY, (text) => text.replace('  critic:', `  ${id}:`), { fields })),
  ).toBe('formal');
  expect(
    outcome(
      edited(REGISTRY, (text) => text.replace('  critic:', `  ${id}:`), {
        fields: { participant_id: id },
      }),
    ),
  ).toBe('formal');
});
