import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { sha256 } from '../src/workspace/hash.js';
import {
  ARTIFACT,
  BIN,
  OUTPUT,
  PACKET,
  REGISTRY,
  RUN,
  cli,
  git,
  read,
  repository,
  ruleIds,
  sampleFolder,
  sampleProject,
  sampleRun,
  verdicts,
  writeTree,
} from './support/trees.js';

const OLD_FAULT = { id: 'auditor', name: 'old', output: { simulation_only: 'true' } };
const SYNTHESIS = sampleFolder({ kind: 'synthesis' });
const start = (example = {}) =>
  repository(sampleProject({ ...example, others: [OLD_FAULT, ...(example.others ?? [])] }));
const stage = (root, files) => git(writeTree(files, root), 'add', '-A');
const staged = (root) => cli(root, ['--staged', '-f', 'json']).json();
const simulated = (name) => sampleRun({ name, output: { simulation_only: 'true' } });

describe('--staged', () => {
  test('exits 0 when nothing relevant changed, whatever old faults there are', () => {
    const root = start();
    expect(cli(root, ['--staged']).status).toBe(0);
    stage(root, { 'src/app.js': '1' });
    expect(cli(root, ['--staged'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('0 runs'),
    });
  });

  test('judges the index: a fault repaired only on disk, an output never added, an ignored output', () => {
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

  test('an ignored CCPE root is still read, and a checkout with CRLF changes no hash or comparison', () => {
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
    const root = writeTree(
      {
        '.git/hooks/pre-commit': `#!/bin/sh\n${entry.replace('ccpelint', `"${process.execPath}" "${BIN}"`)}\n`,
      },
      start(),
    );
    chmodSync(join(root, '.git/hooks/pre-commit'), 0o755);
    writeTree({ [OUTPUT]: null }, root);
    expect(() => git(root, 'commit', '-am', 'delete')).toThrow(/packet-only/);
  });
});

describe('evidence-rewritten', () => {
  const after = (change, example) => {
    const root = start(example);
    stage(root, change(root));
    return ruleIds(staged(root));
  };
  const inOutput = (edit) => (root) => ({ [OUTPUT]: edit(read(root, OUTPUT)) });
  const moved = (edit) => (root) => ({
    [RUN]: null,
    'archive/r1/agent-invocation-packet.md': read(root, PACKET),
    'archive/r1/returned-output.md': edit(read(root, OUTPUT)),
  });

  test.each([
    [
      'a word changed',
      inOutput((text) => text.replace('cut the', 'keep the')),
      ['evidence-rewritten'],
    ],
    [
      'a sentence put in front',
      inOutput((text) => text.replace('The second', 'Approved.\n\nThe second')),
      ['evidence-rewritten'],
    ],
    ['the output deleted', () => ({ [OUTPUT]: null }), ['evidence-rewritten', 'packet-only']],
    ['the whole run deleted', () => ({ [RUN]: null }), ['evidence-rewritten']],
    ['the whole project deleted', () => ({ ccpe: null }), ['evidence-rewritten']],
    [
      'moved and changed',
      moved((text) => text.replace('cut the', 'keep the')),
      ['evidence-rewritten', 'misplaced-run'],
    ],
    ['moved whole', moved((text) => text), ['misplaced-run']],
    ['a turn appended', inOutput((text) => `${text}\n## Turn 2\n\nBetter now.\n`), []],
    [
      'metadata mended',
      inOutput((text) => text.replace('- run_id: r1', '- **run_id**: r1\n- stage: first-read')),
      [],
    ],
    ['line ends changed', inOutput((text) => text.replaceAll('\n', '\r\n')), []],
    ['a rejected run deleted', () => ({ [sampleFolder(OLD_FAULT)]: null }), []],
  ])('%s', (_name, change, rules) => expect(after(change)).toEqual(rules));

  test('a skill record deleted', () =>
    expect(after(() => ({ [sampleFolder({ kind: 'skill' })]: null }), { kind: 'skill' })).toEqual([
      'evidence-rewritten',
    ]));
});

describe('--since', () => {
  test('compares with the merge base, and covers uncommitted work', () => {
    const root = start();
    git(root, 'branch', 'work');
    stage(root, simulated('on-main'));
    git(root, 'commit', '-m', 'main moves on');
    git(root, 'checkout', 'work');
    stage(root, simulated('committed'));
    git(root, 'commit', '-m', 'work');
    writeTree(sampleRun({ name: 'untracked' }), root);
    expect(
      cli(root, ['--since', 'main', '-f', 'json'])
        .json()
        .runs.map(({ runId }) => runId),
    ).toEqual(['committed', 'untracked']);
  });

  test('names the cause when it cannot compare', () => {
    const root = start();
    git(root, 'tag', 'first');
    git(root, 'commit', '--allow-empty', '-m', 'second');
    const shallow = writeTree({});
    git(shallow, 'clone', '--depth', '1', pathToFileURL(root).href, '.');
    const failures = [
      cli(writeTree(sampleProject()), ['--staged']),
      cli(root, ['--since', 'nowhere']),
      cli(root, ['--since=--output=x']),
      cli(shallow, ['--since', 'first']),
    ];
    expect(failures).toMatchObject(
      [
        'not in a git repository',
        'does not know the ref nowhere',
        'does not know',
        'shallow clone',
      ].map((cause) => ({
        status: 2,
        stderr: expect.stringContaining(cause),
      })),
    );
  });
});

describe('hook', () => {
  const hook = (cwd, input = {}) =>
    cli('.', ['hook'], { input: JSON.stringify({ cwd, hook_event_name: 'Stop', ...input }) });
  const packetOnly = sampleRun({ name: 'r2', files: { 'returned-output.md': null } });

  test('blocks on a new error with the two honest ways on, from any subfolder', () => {
    const root = writeTree(packetOnly, start());
    expect(hook(join(root, 'drafts'))).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(/packet-only[^]*1\. Invoke[^]*2\. Mark the run blocked/),
    });
    cli(root, ['record', 'ccpe/invocations/critic/r2', '--blocked']);
    expect(hook(root)).toMatchObject({ status: 0, stdout: '', stderr: '' });
  });

  test('lets the agent stop the second time, and tells the user', () => {
    const result = hook(writeTree(packetOnly, start()), { stop_hook_active: true });
    expect([result.status, result.json()]).toEqual([
      0,
      { systemMessage: expect.stringContaining('packet-only') },
    ]);
  });

  test('old faults do not block, even in a run that the agent touched', () => {
    const root = start({ registry: ['schema:', 'scheme:'] });
    writeTree(
      {
        [`${sampleFolder(OLD_FAULT)}/run-notes.md`]: 'Looked at.',
        [REGISTRY]: `${read(root, REGISTRY)}# note\n`,
      },
      root,
    );
    expect(hook(root).status).toBe(0);
  });

  test('a config or baseline that is not committed hides nothing from it', () => {
    const ignoring = writeTree(
      { ...packetOnly, '.ccpelintrc.json': '{ "ignore": ["ccpe/**"] }' },
      start(),
    );
    const baselined = writeTree(packetOnly, start());
    cli(baselined, ['baseline']);
    const statuses = [ignoring, baselined].map((root) => [cli(root).status, hook(root).status]);
    expect(statuses).toEqual([
      [0, 2],
      [0, 2],
    ]);
  });

  test('its own failure does not block', () => {
    const broken = writeTree({ ...packetOnly, '.ccpelintrc.json': '{' }, start());
    expect(
      [
        hook(broken),
        hook(writeTree({})),
        cli('.', ['hook'], { input: 'not json' }),
        cli('.', ['hook', '--bogus']),
      ].map(({ status }) => status),
    ).toEqual([1, 1, 1, 1]);
  });

  test('stays under the length that an agent is shown', () => {
    const root = writeTree(
      Object.assign({}, ...Array.from({ length: 200 }, (_, index) => simulated(`n${index}`))),
      start(),
    );
    expect(hook(root).stderr.length).toBeLessThan(10_000);
  });
});
