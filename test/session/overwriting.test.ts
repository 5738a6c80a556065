import { linkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { lintAndFormat, newRun, writeBaseline } from '../../src/index.js';
import { TASK } from '../support/authoring.js';
import {
  ARTIFACT,
  OUTPUT,
  REGISTRY,
  RUN,
  cli,
  exists,
  json,
  onWindows,
  read,
  readTree,
  repository,
  sampleProject,
  under,
  writeTree,
} from '../support/trees.js';

const FILES = sampleProject({
  packet: { context_files: '- background/' },
  files: { 'returned-output.withdrawn.md': 'Kept.', 'logs/launch.log': 'Started.' },
  project: {
    'background/brief.md': 'Brief.',
    'AGENTS.md': 'Be honest.',
    'own.json': '{}',
    'agents.yaml': sampleProject()[REGISTRY],
    '.ccpelintrc.json': json({ registry: 'agents.yaml', schemas: { packet: 'own.json' } }),
  },
});
const READ = [
  OUTPUT,
  `${RUN}/returned-output.withdrawn.md`,
  `${RUN}/logs/launch.log`,
  'drafts/outline.md',
  'background/brief.md',
  ARTIFACT,
  'ccpe-system/Interface.md',
  'AGENTS.md',
  'agents.yaml',
  'own.json',
];

function expectRefusal(cwd, file, options = {}) {
  const before = readTree(cwd);
  expect(() => lintAndFormat({ cwd, ...options }).save(file, 'json')).toThrow('never written');
  expect(readTree(cwd)).toEqual(before);
}

describe.each(READ)('no report is written over %s', (file) => {
  test('by its name', () => expectRefusal(writeTree(FILES), file));

  test.skipIf(onWindows)('through a link', () => {
    const cwd = writeTree(FILES);
    symlinkSync(file, join(cwd, 'latest'));
    expectRefusal(cwd, 'latest');
  });
});

test.each([OUTPUT, 'drafts/outline.md', 'background/brief.md'])(
  'nor through a hard link to %s',
  (file) => {
    const cwd = writeTree(FILES);
    linkSync(join(cwd, file), join(cwd, 'latest'));
    expectRefusal(cwd, 'latest');
  },
);

test.each(['Makefile', '.env', '草稿'])('nor over the input %s, which has no extension', (file) => {
  const cwd = writeTree({ ...sampleProject(), [file]: 'Kept.' });
  newRun('critic', { cwd, ...TASK, inputs: [file] });
  expectRefusal(cwd, file);
});

test('nor where only other runs, another project or an empty change were asked about', () => {
  const cwd = repository({ ...under('one', FILES), ...under('two', FILES) });
  expectRefusal(cwd, 'two/drafts/outline.md', { paths: ['one'] });
  expectRefusal(cwd, 'two/drafts/outline.md', { staged: true });
});

test.skipIf(onWindows)('no report becomes part of a run', () => {
  const cwd = writeTree(FILES);
  symlinkSync(`${RUN}/run-notes.md`, join(cwd, 'dangling'));
  for (const file of [`${RUN}/lint.json`, 'dangling'])
    expect(cli(cwd, ['-o', file]).stderr).toContain('never written');
  expect([exists(cwd, `${RUN}/lint.json`), exists(cwd, `${RUN}/run-notes.md`)]).toEqual([
    false,
    false,
  ]);
});

test.each(['report.md', 'drafts/report.md', 'ccpe/report.json', `${RUN}/report.html`])(
  'a report may be written to %s, again and again',
  (file) => {
    const cwd = writeTree(FILES);
    for (const format of ['text', 'json']) lintAndFormat({ cwd }).save(file, format);
    expect(JSON.parse(read(cwd, file)).summary.runs).toBe(1);
  },
);

describe.skipIf(onWindows)('a baseline that is a link', () => {
  const linkedTo = (file) => {
    const cwd = writeTree({ ...FILES, 'kept/base.json': '{ "version": 1, "findings": [] }' });
    symlinkSync(file, join(cwd, '.ccpelint-baseline.json'));
    return cwd;
  };

  test.each(READ)('is not written over %s', (file) => {
    const cwd = linkedTo(file);
    expect(() => writeBaseline({ cwd })).toThrow('not a baseline');
    expect(read(cwd, file)).toBe(FILES[file]);
  });

  test('is written where it leads to a baseline', () => {
    const cwd = linkedTo('kept/base.json');
    writeBaseline({ cwd });
    expect(read(cwd, 'kept/base.json')).toMatch(/^{\n {2}"version"/);
  });
});
