import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { sha256 } from '../../src/workspace/hash.js';
import { ruleIds, verdicts } from '../support/lints.js';
import { simulated, stage, staged, start } from '../support/repositories.js';
import {
  ARTIFACT,
  BIN,
  OUTPUT,
  RUN,
  cli,
  git,
  read,
  repository,
  sampleFolder,
  sampleProject,
  sampleRun,
  writeTree,
} from '../support/trees.js';

const SYNTHESIS = sampleFolder({ kind: 'synthesis' });

describe('--staged', () => {
  test('exits 0 when nothing relevant changed, whatever old findings there are', () => {
    const root = start();
    expect(cli(root, ['--staged']).status).toBe(0);
    stage(root, { 'src/app.js': '1' });
    expect(cli(root, ['--staged'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('0 runs'),
    });
  });

  test('judges the index: a repair only on disk, an output never added, an ignored one', () => {
    const root = start({ project: { '.gitignore': '**/r4/returned-output.md\n' } });
    const { 'ccpe/invocations/critic/r3/returned-output.md': unadded, ...packet } = sampleRun({
      name: 'r3',
    });
    stage(root, { ...simulated('r2'), ...packet, ...sampleRun({ name: 'r4' }) });
    writeTree(
      { ...sampleRun({ name: 'r2' }), 'ccpe/invocations/critic/r3/returned-output.md': unadded },
      root,
    );
    expect(staged(root).runs.map(({ reasons }) => reasons)).toEqual([
      ['simulation-flag'],
      ['packet-only'],
      ['packet-only'],
    ]);
    expect(cli(root, ['--staged']).stdout).toContain('- simulation_only: true');
  });

  test('sees through assume-unchanged', () => {
    const root = start();
    stage(root, simulated('r2'));
    git(
      root,
      'update-index',
      '--assume-unchanged',
      'ccpe/invocations/critic/r2/returned-output.md',
    );
    expect(ruleIds(staged(writeTree(sampleRun({ name: 'r2' }), root)))).toEqual([
      'simulation-flag',
    ]);
  });

  test('reports untouched runs whose verdict changes', () => {
    const root = start({ others: [{ kind: 'synthesis' }] });
    stage(root, { [ARTIFACT]: null });
    expect([verdicts(staged(root)), ruleIds(staged(root))]).toEqual([
      { [RUN]: 'rejected', [SYNTHESIS]: 'rejected' },
      ['artifact-missing', 'synthesis-sources'],
    ]);
  });

  test('checks a run that git quotes, from a subfolder, before the first commit', () => {
    const root = writeTree({ ...sampleProject(), ...simulated('张辽 1') });
    git(root, 'init');
    git(root, 'add', '-A');
    expect(verdicts(staged(join(root, 'ccpe')))).toEqual({
      'invocations/critic/r1': 'formal',
      'invocations/critic/张辽 1': 'rejected',
    });
  });

  test('an ignored CCPE root is still read, and a CRLF checkout changes no hash or match', () => {
    const files = sampleProject({
      kind: 'pasted',
      packet: { canonical_artifact_sha256: sha256(sampleProject()[ARTIFACT]) },
    });
    const clone = writeTree({});
    git(clone, 'clone', '-c', 'core.autocrlf=true', repository(files), '.');
    expect([
      read(clone, ARTIFACT).includes('\r\n'),
      cli(clone, ['-f', 'json']).json().findings,
    ]).toEqual([true, []]);

    const root = start({ project: { '.gitignore': 'ccpe-system/\n' } });
    stage(root, sampleRun({ name: 'r2' }));
    expect(staged(root)).toMatchObject({
      findings: [],
      runs: [{ verdict: 'formal', unchecked: [] }],
    });
  });

  test("the shipped hook's entry stops a commit that only deletes an output", () => {
    const [{ entry, always_run, pass_filenames }] = parse(
      readFileSync('.pre-commit-hooks.yaml', 'utf8'),
    );
    expect([always_run, pass_filenames]).toEqual([true, false]);
    const command = entry.replace('ccpelint', `"${process.execPath}" "${BIN}"`);
    const root = writeTree({ '.git/hooks/pre-commit': `#!/bin/sh\n${command}\n` }, start());
    chmodSync(join(root, '.git/hooks/pre-commit'), 0o755);
    writeTree({ [OUTPUT]: null }, root);
    expect(() => git(root, 'commit', '-am', 'delete')).toThrow(/packet-only/);
  });

  test('under pre-commit it reports every run, except in a commit or for a range', () => {
    const root = start();
    git(root, 'tag', 'first');
    stage(root, sampleRun({ name: 'r2' }));
    git(root, 'commit', '-m', 'second');
    const runIds = (env) =>
      cli(root, ['--staged', '-f', 'json'], { env: { PRE_COMMIT: '1', ...env } })
        .json()
        .runs.map(({ runId }) => runId);
    expect(
      [{}, { GIT_INDEX_FILE: '.git/index' }, { PRE_COMMIT_FROM_REF: 'first' }].map(runIds),
    ).toEqual([['old', 'r1', 'r2'], [], ['r2']]);
  });
});
