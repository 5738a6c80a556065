import { afterEach, describe, expect, test, vi } from 'vitest';
import { normalize } from '../../src/common/paths.js';
import { placeAt } from '../../src/common/places.js';
import { doctor, gate, lint, preflight, writeBaseline } from '../../src/index.js';
import { RULE_BY_ID } from '../../src/rules/by-id.js';
import {
  OUTPUT,
  RUN,
  read,
  repository,
  sampleProject,
  writeProject,
  writeTree,
} from '../support/trees.js';

const breakCheck = (owner) =>
  vi.spyOn(owner, 'check').mockImplementation(() => {
    throw new Error('broken');
  });
const faultOf = (ruleId) => ({
  ruleId,
  message: `ccpelint failed while checking ${ruleId}: broken`,
});

afterEach(() => vi.restoreAllMocks());

describe.each([
  ['run', 'stale-status'],
  ['project', 'artifact-copied'],
  ['tree', 'turn-record'],
])('a %s rule that throws', (scope, ruleId) => {
  test('is an internal fault of that rule, and rejects the run whatever its level', () => {
    expect([RULE_BY_ID[ruleId].scope, RULE_BY_ID[ruleId].level]).toEqual([
      scope,
      expect.not.stringMatching('reject'),
    ]);
    breakCheck(RULE_BY_ID[ruleId]);
    const files = sampleProject();
    expect(lint({ files })).toMatchObject({
      runs: [{ verdict: 'rejected', causes: [faultOf(ruleId)] }],
      findings: [
        { ...faultOf(ruleId), severity: 'error', help: expect.stringContaining('internal fault') },
      ],
    });
    expect(gate([RUN], { files }).passed).toBe(false);
  });

  test('is hidden by no setting, and costs the baseline none of its entries', () => {
    const cwd = writeProject();
    const earlier = {
      place: placeAt(normalize(`${cwd}/${OUTPUT}`)),
      message: 'An earlier finding.',
    };
    const check = vi.spyOn(RULE_BY_ID[ruleId], 'check');
    vi.spyOn(RULE_BY_ID['turn-record'], 'applies').mockReturnValue(true);
    check.mockImplementation((runs, _, report) => (report ? report(runs[0], earlier) : earlier));
    expect(writeBaseline({ cwd })).toMatchObject([{ entries: 1 }]);

    breakCheck(RULE_BY_ID[ruleId]);
    expect(() => writeBaseline({ cwd })).toThrow('The baseline was not changed');
    expect(writeBaseline({ cwd, prune: true })).toMatchObject([{ entries: 1 }]);
    const { findings } = lint({ cwd, config: { rules: { [ruleId]: 'off' } } });
    expect(findings).toMatchObject([faultOf(ruleId)]);
  });
});

test('a change rule that throws fails the lint', () => {
  breakCheck(RULE_BY_ID['evidence-rewritten']);
  const cwd = repository(sampleProject());
  writeTree({ [OUTPUT]: `${read(cwd, OUTPUT)}\nOne more remark.\n` }, cwd);
  expect(lint({ cwd, since: 'HEAD' }).findings).toMatchObject([
    { ...faultOf('evidence-rewritten'), severity: 'error' },
  ]);
});

test.each([
  ['a warning that would not stop it', RULE_BY_ID['artifact-version']],
  ['a check made only before a launch', RULE_BY_ID['prompt-missing'].preflight],
])('a launch is stopped by a fault in %s', (_, owner) => {
  const files = sampleProject();
  expect(preflight(RUN, { files }).status).toBe('ready');
  breakCheck(owner);
  expect(preflight(RUN, { files }).status).toBe('not_ready');
});

test('doctor fails where one of its rules throws', () => {
  const files = sampleProject();
  expect(doctor({ files }).ok).toBe(true);
  breakCheck(RULE_BY_ID['registry-policy']);
  expect(doctor({ files }).ok).toBe(false);
});
