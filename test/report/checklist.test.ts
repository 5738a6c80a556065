import { expect, test } from 'vitest';
import { CHECKLIST_ITEMS, PACKET_CHECKLIST, SETUP_CHECKLIST } from '../../src/model/checklist.js';
import { RULES } from '../../src/rules/index.js';
import { RUN, cli, writeProject } from '../support/trees.js';

test('checklist derives each status from the rules', () => {
  const statuses = (example) =>
    Object.fromEntries(
      cli(writeProject(example), ['checklist', RUN, '-f', 'json'])
        .json()
        .items.map(({ text, status }) => [text, status]),
    );
  expect(new Set(Object.values(statuses({})))).toEqual(new Set(['passed', 'not-applicable']));
  expect(
    statuses({
      packet: { output_contract: null },
      project: { 'ccpe-system': null },
      registry: ['root: ccpe-system', 'root: Q:\\ccpe-system'],
    }),
  ).toMatchObject({
    'There is an output contract': 'failed',
    'There is a return path': 'passed',
    'A local skill has its record': 'not-applicable',
    'The CCPE root has its Interface.md': 'unchecked',
  });
  expect(cli('example', ['checklist', 'ccpe/invocations/critic/r2'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('FAILED'),
  });
});

test('one rule decides each item of both checklists', () => {
  expect([PACKET_CHECKLIST.length, SETUP_CHECKLIST.length]).toEqual([21, 22]);
  const items = Object.keys(CHECKLIST_ITEMS).sort();
  expect([...new Set([...PACKET_CHECKLIST, ...SETUP_CHECKLIST])].sort()).toEqual(items);
  expect(RULES.flatMap(({ checklist }) => checklist?.decides ?? []).sort()).toEqual(items);
});
