import { expect, test } from 'vitest';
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
  writeTree,
} from './support/trees.js';

const FILE = '.ccpelint-baseline.json';
const FAULT = { output: { simulation_only: 'true' } };
function baselined(example = {}) {
  const root = writeTree(sampleProject({ ...FAULT, others: [{ name: 'r2' }], ...example }));
  expect(cli(root, ['baseline']).status).toBe(0);
  return root;
}

test('later lints fail only on new findings; verdicts and gate ignore it', () => {
  const root = baselined();
  expect(cli(root)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^rejected [^]*hides 1 finding/m) });
  expect([cli(root, ['--no-baseline']).status, cli(root, ['gate', RUN]).status]).toEqual([1, 1]);
  writeTree(sampleRun({ ...FAULT, name: 'r3' }), root);
  expect(cli(root, ['-f', 'json']).json()).toMatchObject({
    findings: [{ run: 'ccpe/invocations/critic/r3' }],
    baseline: { hidden: 1, stale: [] },
  });
});

test('a further missing field is a new finding', () => {
  const root = baselined({ packet: { stage: null } });
  writeTree({ [PACKET]: read(root, PACKET).replace(/^- workflow.*\n/m, '') }, root);
  expect(cli(root, ['-f', 'json']).json().findings).toMatchObject([{ ruleId: 'packet-incomplete' }]);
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
  const stored = `{\n  "version": 1,\n  "findings": [\n    {"file":"${OUTPUT}","ruleId":"simulation-flag","text":"true"}\n  ]\n}\n`;
  expect(read(baselined(), FILE)).toBe(stored);
  expect(cli(writeTree(sampleProject({ ...FAULT, project: { [FILE]: stored } }))).status).toBe(0);
});

test("a deleted run's entry is stale, and pruning adds nothing", () => {
  const root = baselined();
  expect(cli(root, ['ccpe/invocations/critic/r2', '-f', 'json']).json().baseline.stale).toEqual([]);
  writeTree({ [RUN]: null, ...sampleRun({ ...FAULT, name: 'r3' }) }, root);
  expect(cli(root).stdout).toContain(`stale: simulation-flag in ${OUTPUT}`);
  expect(cli(root, ['baseline', '--prune']).stdout).toContain('dropped 1');
  expect([JSON.parse(read(root, FILE)).findings, cli(root).status]).toEqual([[], 1]);
});

test('a machine without the CCPE root does not take its entries for stale', () => {
  const root = baselined({ output: {}, packet: { canonical_artifact_sha256: '0123456789' } });
  expect(cli(writeTree({ 'ccpe-system': null }, root), ['-f', 'json']).json().baseline.stale).toEqual([]);
});

test.each([
  ['<<<<<<< HEAD\n{}', 'merge-conflict'],
  ['{"version":2,"findings":[]}', 'newer ccpelint'],
  ['{"version":1,"findings":[{}]}', 'not in the shape'],
  ['', 'not in the shape'],
])('a broken one names the cause (%#)', (text, cause) =>
  expect(cli(writeTree(sampleProject({ project: { [FILE]: text } })))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  }),
);
