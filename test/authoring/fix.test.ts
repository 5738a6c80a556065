import { expect, test } from 'vitest';
import { fix } from '../../src/index.js';
import { ENCODINGS, STYLES, restyled } from '../support/styles.js';
import { PACKET, cli, edited, read, readTree, writeProject, writeTree } from '../support/trees.js';

const registry = ['project_root: .', 'project_root: C:\\项目'];
const packet = (status, input) => ({
  registry,
  packet: { execution_status: `**${status}**（14:11 发出）`, input_files: `- ${input}（全文）` },
});

test.each(Object.keys(ENCODINGS))(
  'only the intended bytes change in a file saved as %s, and only once',
  (name) => {
    const root = writeTree(
      edited(PACKET, ENCODINGS[name], packet('sent', 'C:\\项目\\drafts\\outline.md')),
    );
    const before = readTree(root);
    expect(cli(root, ['--fix-dry-run']).stderr).toMatch(
      /sent -> returned\n.*drafts\/outline.md\nWould make 2 edits/,
    );
    expect(readTree(root)).toEqual(before);

    expect(cli(root, ['--fix'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('0 warnings'),
    });
    expect(readTree(root)).toEqual(
      readTree(writeTree(edited(PACKET, ENCODINGS[name], packet('returned', 'drafts/outline.md')))),
    );
    expect(cli(root, ['--fix']).stderr).toBe('Made 0 edits.\n');
  },
);

test.each(Object.keys(STYLES))('a stale status is mended in %s', (name) => {
  const styled = (status) =>
    edited(PACKET, (text) => restyled(text, STYLES[name]), {
      packet: { execution_status: status },
    });
  const cwd = writeTree(styled('prepared'));
  fix({ cwd });
  expect(read(cwd, PACKET)).toBe(styled('returned')[PACKET]);
});

test.each([
  ['no output', { packet: { execution_status: 'sent' }, files: { 'returned-output.md': null } }],
  ['a failed packet', { packet: { execution_status: 'failed' } }],
  ['an output that is not returned', { fields: { execution_status: 'sent' } }],
  ['a link', { registry, packet: { input_files: '[outline](C:/项目/drafts/outline.md)' } }],
  [
    'a path that the run folder would shadow',
    {
      ...packet('returned', 'C:\\项目\\drafts\\outline.md'),
      files: { 'drafts/outline.md': 'other' },
    },
  ],
  [
    'a skill record',
    { registry, kind: 'skill', fields: { files_read: '- C:\\项目\\drafts\\outline.md' } },
  ],
])('nothing is changed for %s', (_name, example) =>
  expect(fix({ cwd: writeProject(example) })).toEqual([]),
);
