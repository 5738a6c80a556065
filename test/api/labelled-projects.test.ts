// The fixture projects are model-written and model-labelled from the protocol alone.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { verdicts } from '../support/lints.js';
import { labelledProjects, notepad, readTree, utf16 } from '../support/trees.js';

const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const DISAGREEMENTS = readJson('test/fixtures/disagreements.json');

describe.each(labelledProjects())('%s', (cwd) => {
  const labels = Object.entries(readJson(`${cwd}/labels.json`));
  const report = lint({ cwd });

  // A `proseOnly` label rests on the subject matter of a reply, which no rule judges.
  test.each(labels.filter(([, { proseOnly }]) => !proseOnly))('%s', (path, label) => {
    const { verdict } = DISAGREEMENTS[`${cwd.replace('test/fixtures/', '')}/${path}`] ?? label;
    expect(verdicts(report)[path]).toBe(verdict);
    expect(lint({ cwd, paths: [path] }).runs).toMatchObject([{ path, verdict }]);
  });

  test('memory gives the same report as the disk', () =>
    expect(lint({ files: readTree(cwd) })).toEqual(report));

  test.each([notepad, utf16])('saved on Windows (%#)', (save) => {
    const files = Object.entries(readTree(cwd)).map(([path, bytes]) => [
      path,
      save(bytes.toString().replace(/^\uFEFF|\r/g, '')),
    ]);
    expect(lint({ files: Object.fromEntries(files) })).toEqual(report);
  });
});
