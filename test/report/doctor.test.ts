import { expect, test } from 'vitest';
import { OUTPUT, PACKET, cli, writeProject, writeTree } from '../support/trees.js';

test('doctor needs no runs, and says how to map an unreachable root', () => {
  expect(
    cli(
      writeProject({
        project: { [PACKET]: null, [OUTPUT]: null, 'ccpe/invocations/.gitkeep': '' },
      }),
      ['doctor'],
    ).status,
  ).toBe(0);
  expect(cli('test/fixtures/projects/outline-workbench', ['doctor'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('--ccpe-root'),
  });
  expect(cli('example', ['doctor', '--require', 'nobody', '-f', 'json']).json().ok).toBe(false);
  expect(cli(writeTree({}), ['doctor'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('ccpelint init'),
  });
});
