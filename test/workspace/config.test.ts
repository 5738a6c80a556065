import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { STALE } from '../support/examples.js';
import { ruleIds, withConfig } from '../support/lints.js';
import { cli, notepad, utf16, writeProject } from '../support/trees.js';

test('the example config loads and applies', () => {
  const root = writeProject({ packet: { session_logging: null, task_prompt_authority: null } });
  expect(ruleIds(cli(root, ['-f', 'json']).json())).toEqual(['packet-checklist']);
  expect(
    cli(root, [
      '-f',
      'json',
      '--config',
      resolve('.ccpelintrc.example.json'),
      '--ccpe-root',
      'ccpe-system',
    ]).json().findings,
  ).toEqual([]);
});

test.each([notepad, utf16])('may have comments and be saved on Windows (%#)', (save) =>
  expect(
    withConfig(save('{\n// quieter\n"rules": { "stale-status": "off", },\n}'), STALE).json()
      .findings,
  ).toEqual([]),
);

test.each([
  ['{"rule":{}}', 'Did you mean rules?'],
  ['{"rules":{"stale-status":"warning"}}', 'Did you mean warn?'],
  ['{"ignore":"x"}', 'must be a list'],
  ['{"ccpeRoot":"C:\\Users"}', 'backslash'],
  ['{“rules”：{}}', 'curly punctuation'],
  ['{"registry":"gone.yaml"}', 'gone.yaml'],
  ['{"schemas":{"packet":"gone.json"}}', 'does not exist'],
])('%s is refused', (config, message) =>
  expect(withConfig(config)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  }),
);
