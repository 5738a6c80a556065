import { expect, test, vi } from 'vitest';
import { lint } from '../../src/index.js';
import { RULE_BY_ID } from '../../src/rules/by-id.js';
import { sampleProject } from '../support/trees.js';

// This lists carrier-reused last, where a new rule is likely to be added.
vi.mock('../../src/model/rule-ids.js', async (original) => {
  const { RULE_IDS } = await original();
  return { RULE_IDS: [...RULE_IDS.filter((id) => id !== 'carrier-reused'), 'carrier-reused'] };
});

test('a rule that rejects a run also fells its synthesis, wherever the rule is listed', () => {
  vi.spyOn(RULE_BY_ID['carrier-reused'], 'check').mockImplementation(([run], _, report) =>
    report(run, { place: run.anchor, message: 'Rejected late.' }),
  );
  const { runs } = lint({ files: sampleProject({ others: [{ kind: 'synthesis' }] }) });
  expect(runs.map(({ reasons }) => reasons)).toEqual([['carrier-reused'], ['synthesis-sources']]);
});
