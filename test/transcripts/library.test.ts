import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import {
  ANSWERED,
  CORROBORATED,
  HONEST,
  PROMPTED,
  judge,
  projectWith,
} from '../support/corroboration.js';
import { CLIENTS } from '../support/transcripts.js';
import { mapValues, writeTree } from '../support/trees.js';

const renamed = (files, rename) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [rename(path), text]));
const afterFirstLine = (added) => (files) =>
  mapValues(files, (text) => text.replace('\n', `\n${added}\n`));

describe.each(Object.entries(CLIENTS))('%s', (_name, { id, fields, write }) => {
  const summaryOf = (files) => judge(fields(id), files).summary;
  const unread = write(id, [PROMPTED, ANSWERED]);

  test.each([
    ['a kind of line that is not known', afterFirstLine('{"type":"novelty","payload":{"a":[1]}}')],
    ['a line that is no object', afterFirstLine('[null]\n7\n')],
    ['a half-written last line', (files) => mapValues(files, (text) => `${text}{"type":"even`)],
    [
      'a byte-order mark and CRLF',
      (files) => mapValues(files, (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`),
    ],
    ['a copy in deep folders', (files) => renamed(files, (path) => `backup/2026/laptop/${path}`)],
  ])('%s changes nothing', (_what, change) => {
    expect([write(id, HONEST), unread].map(change).map(summaryOf)).toEqual([
      CORROBORATED,
      'rejected contradicted gotArtifact gotInputs',
    ]);
  });

  test('a garbled line withholds a contradiction, and undoes no pass', () => {
    expect([write(id, HONEST), unread].map(afterFirstLine('\0\0garbage')).map(summaryOf)).toEqual([
      expect.stringMatching(/^formal (corroborated|unverified separate\?)$/),
      expect.stringMatching(/^formal unverified .*gotArtifact\? gotInputs\?$/),
    ]);
  });

  test.each([
    ['absent', () => ({})],
    ['empty', (files) => mapValues(files, () => '')],
    ['of a wholly new shape', (files) => mapValues(files, () => '{"v":2,"items":["a"]}\n')],
    ['not really compressed', (files) => renamed(files, (path) => `${path}.zst`)],
    ["another thread's under this name", () => write(id, HONEST, { inside: 'a1111111' })],
  ])('one that is %s is not found', (_what, spoil) =>
    expect(summaryOf(spoil(unread))).toBe('formal unverified found?'),
  );

  test.skipIf(process.platform === 'win32')('a pipe under its name is not opened', () => {
    const [path] = Object.keys(unread);
    const folder = writeTree({ [`${path}.txt`]: '' });
    execFileSync('mkfifo', [join(folder, path)]);
    const { runs } = lint({ cwd: writeTree(projectWith(fields(id))), transcriptsDirs: [folder] });
    expect(runs[0].corroboration).toBe('unverified');
  });

  test("the config's folders add nothing to those that the caller names", () => {
    const planted = renamed(write(id, HONEST), (path) => `planted/${path}`);
    const project = { ...planted, '.ccpelintrc.json': '{ "transcripts": ["planted"] }' };
    const cwd = writeTree(projectWith(fields(id), { project }));
    const statusWith = (transcriptsDirs) => lint({ cwd, transcriptsDirs }).runs[0].corroboration;
    expect([[], [writeTree({})]].map(statusWith)).toEqual(['corroborated', 'unverified']);
  });
});
