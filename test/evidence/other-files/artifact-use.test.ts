import { expect, test } from 'vitest';
import { ruleIds } from '../../support/lints.js';
import { ARTIFACT, cli, sampleProject, writeTree } from '../../support/trees.js';

const TIME_LIMIT_MS = 30_000;
const FOLDER = 'ccpe-system/agents/lite';

/** A lint runs in its own process here, since a test cannot stop an endless loop in its own. */
function rulesFiredBy(example) {
  const cwd = writeTree(sampleProject(example));
  const { status, json } = cli(cwd, ['--format', 'json'], {
    timeout: TIME_LIMIT_MS,
    killSignal: 'SIGKILL',
  });
  expect(status).not.toBeNull();
  return ruleIds(json());
}

test.each([
  ['Review the outline.', `${FOLDER}/`],
  ['Review the outline.', `${FOLDER}\\`],
  ['(Review the outline.)', `${FOLDER}/`],
])('the prompt "%s" does not name the artifact %s', (prompt, path) => {
  const fired = rulesFiredBy({
    fields: { canonical_artifact_path: path },
    registry: [ARTIFACT, path],
    files: { 'prompt-to-send.md': `${prompt}\n` },
  });
  expect(fired).toContain('prompt-omits-artifact');
});

test('a lint ends when the path holds no name at all', () => {
  const fired = rulesFiredBy({
    fields: { canonical_artifact_path: '/' },
    registry: [ARTIFACT, '/'],
    files: { 'prompt-to-send.md': 'Review the outline.\n' },
  });
  expect(fired).not.toEqual([]);
});

test('a prompt can name an artifact whose path ends in a slash', () => {
  const fired = rulesFiredBy({
    fields: { canonical_artifact_path: `${FOLDER}/` },
    registry: [ARTIFACT, `${FOLDER}/`],
    files: { 'prompt-to-send.md': `Read ${FOLDER}/ first.\n` },
  });
  expect(fired).not.toContain('prompt-omits-artifact');
});
