import { expect, test } from 'vitest';
import { CHECKLIST } from '../../src/engine/checklist-items.js';
import { RULE_BY_ID } from '../../src/rules/index.js';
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

test('every item of both checklists maps to a rule', () => {
  expect(CHECKLIST.filter(({ source }) => source.endsWith('§12'))).toHaveLength(21);
  expect(CHECKLIST.filter(({ source }) => source.endsWith('§16'))).toHaveLength(22);
  for (const { rules } of CHECKLIST)
    expect(rules.length > 0 && rules.every((id) => RULE_BY_ID.has(id))).toBe(true);
});
