import { describe, expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { SIMULATED } from '../support/examples.js';
import {
  OUTPUT,
  PACKET,
  RUN,
  cli,
  notepad,
  read,
  readTree,
  sampleProject,
  sampleRun,
  writeProject,
  writeTree,
} from '../support/trees.js';

const FILE = '.ccpelint-baseline.json';

function baselined(example = {}) {
  const root = writeProject({ ...SIMULATED, others: [{ name: 'r2' }], ...example });
  expect(cli(root, ['baseline']).status).toBe(0);
  return root;
}

test('later lints fail only on new findings; verdicts and gate ignore it', () => {
  const root = baselined();
  expect(cli(root)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^rejected [^]*hides 1 finding/m),
  });
  expect([cli(root, ['--no-baseline']).status, cli(root, ['gate', RUN]).status]).toEqual([1, 1]);
  writeTree(sampleRun({ ...SIMULATED, name: 'r3' }), root);
  expect(cli(root, ['-f', 'json']).json()).toMatchObject({
    findings: [{ run: 'ccpe/invocations/critic/r3' }],
    baseline: { hidden: 1, stale: [] },
  });
});

test('a further missing field is a new finding', () => {
  const root = baselined({ packet: { stage: null } });
  writeTree({ [PACKET]: read(root, PACKET).replace(/^- workflow.*\n/m, '') }, root);
  expect(cli(root, ['-f', 'json']).json().findings).toMatchObject([
    { ruleId: 'packet-incomplete' },
  ]);
});

test('it survives shifted lines, Windows line ends and another folder', () => {
  const root = baselined();
  const files = {
    ...readTree(root),
    [OUTPUT]: notepad(`\n\n${read(root, OUTPUT)}`),
    [FILE]: notepad(read(root, FILE)),
  };
  expect(cli(`${writeTree(files)}/ccpe`, ['-f', 'json']).json()).toMatchObject({
    findings: [],
    baseline: { hidden: 1, stale: [] },
  });
});

test('version 1, as it is stored, opens', () => {
  const stored =
    '{\n  "version": 1,\n  "findings": [\n' +
    `    {"file":"${OUTPUT}","ruleId":"simulation-flag","text":"true"}\n` +
    '  ]\n}\n';
  expect(read(baselined(), FILE)).toBe(stored);
  expect(cli(writeProject({ ...SIMULATED, project: { [FILE]: stored } })).status).toBe(0);
});

test("a deleted run's entry is stale, and pruning adds nothing", () => {
  const root = baselined();
  expect(cli(root, ['ccpe/invocations/critic/r2', '-f', 'json']).json().baseline.stale).toEqual([]);
  writeTree({ [RUN]: null, ...sampleRun({ ...SIMULATED, name: 'r3' }) }, root);
  expect(cli(root).stdout).toContain(`stale: simulation-flag in ${OUTPUT}`);
  expect(cli(root, ['baseline', '--prune']).stdout).toContain('dropped 1');
  expect([JSON.parse(read(root, FILE)).findings, cli(root).status]).toEqual([[], 1]);
});

test('a machine without the CCPE root does not take its entries for stale', () => {
  const root = baselined({ output: {}, packet: { canonical_artifact_sha256: '0123456789' } });
  expect(
    cli(writeTree({ 'ccpe-system': null }, root), ['-f', 'json']).json().baseline.stale,
  ).toEqual([]);
});

test.each([
  ['<<<<<<< HEAD\n{}', 'merge-conflict'],
  ['{"version":2,"findings":[]}', 'newer ccpelint'],
  ['{"version":1,"findings":[{}]}', 'not in the shape'],
  ['', 'not in the shape'],
])('a broken one names the reason (%#)', (text, reason) =>
  expect(cli(writeProject({ project: { [FILE]: text } }))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(reason),
  }),
);

describe('a baseline that 0.1.0 wrote', () => {
  const TITLE = '# Agent Invocation Packet: critic';
  const lintWith = (example, ...findings) => {
    const project = { [FILE]: JSON.stringify({ version: 1, findings }) };
    const { findings: fresh, baseline } = lint({ files: sampleProject({ ...example, project }) });
    return [fresh.map(({ ruleId }) => ruleId), baseline.stale.length];
  };

  test.each([
    [
      'a missing id, now shown at the nearest line',
      { fields: { thread_id: 'unavailable' } },
      { file: OUTPUT, ruleId: 'carrier-missing', text: 'unavailable' },
    ],
    [
      'a field that another record gives, now a warning of another rule',
      { packet: { simulation_only: null } },
      { file: PACKET, ruleId: 'simulation-flag', text: TITLE },
    ],
    [
      'a list of fields that has grown shorter',
      { packet: { stage: null } },
      { file: PACKET, ruleId: 'packet-incomplete', text: TITLE, about: 'workflow stage' },
    ],
    [
      'the operator as carrier, now shown where the notes admit it',
      {
        fields: { thread_id: 'main session' },
        files: { 'run-notes.md': 'The main session wrote the review.\n' },
      },
      { file: PACKET, ruleId: 'carrier-not-distinct', text: 'main session' },
    ],
  ])('still hides %s', (_name, example, entry) => {
    expect(lintWith(example)[0]).toHaveLength(1);
    expect(lintWith(example, entry)).toEqual([[], 0]);
  });

  test('an entry about a missing flag hides no admission', () =>
    expect(lintWith(SIMULATED, { file: PACKET, ruleId: 'simulation-flag', text: TITLE })).toEqual([
      ['simulation-flag'],
      1,
    ]));

  test('an entry hides nothing in another run', () => {
    const entry = {
      file: 'ccpe/invocations/critic/r2/returned-output.md',
      ruleId: 'carrier-missing',
      text: '',
    };
    expect(lintWith({ fields: { thread_id: null }, others: [{ name: 'r2' }] }, entry)).toEqual([
      ['carrier-missing'],
      1,
    ]);
  });
});
