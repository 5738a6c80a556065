import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { eventually, finished, started } from '../support/processes.js';
import { ARTIFACT, read, sampleRun, writeProject, writeTree } from '../support/trees.js';

test('--watch lints again on each change, in the lines that the VS Code task expects', async () => {
  const { background } = JSON.parse(readFileSync('docs/samples/vscode-tasks.json', 'utf8')).tasks[0]
    .problemMatcher;
  const root = writeProject();
  const child = started(root, '--watch');
  const seen = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].on('data', (data) => (seen[stream] += data));

  for (const [files, totals] of [
    [{}, '1 formal'],
    [{ [ARTIFACT]: null }, '1 rejected'],
    [{ [ARTIFACT]: read(root, ARTIFACT) }, '1 formal'],
    [sampleRun({ name: 'r2' }), '2 formal'],
  ]) {
    seen.stdout = '';
    writeTree(files, root);
    await eventually(() => expect(seen.stdout).toContain(totals));
  }
  await eventually(() =>
    expect(seen.stderr.split('\n').slice(0, 2)).toEqual([
      expect.stringMatching(background.beginsPattern),
      expect.stringMatching(background.endsPattern),
    ]),
  );
});

test('--watch ends at once if its report would overwrite an input', async () => {
  const { status, stderr } = await finished(writeProject(), ['--watch', '-o', 'drafts/outline.md']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('never written')]);
});
