import { describe, expect, test } from 'vitest';
import { lint } from '../../src/index.js';
import { RULES } from '../../src/rules/index.js';
import { ruleIds } from '../support/lints.js';
import {
  exists,
  repository,
  sampleFolder,
  sampleProject,
  writeProject,
  writeTree,
} from '../support/trees.js';
import { withReceipt } from '../support/workflows.js';

function lintExample(example) {
  if (example.recorded) {
    const cwd = writeTree({
      ...withReceipt(sampleProject(example.recorded)),
      ...sampleProject(example),
    });
    return { cwd, report: lint({ cwd }) };
  }
  const cwd = example.before
    ? writeTree(sampleProject(example), repository(sampleProject(example.before)))
    : writeProject(example);
  return { cwd, report: lint({ cwd, since: example.before && 'HEAD' }) };
}

describe.each(RULES)('$id', (rule) => {
  test('has an example that fires', () =>
    expect(rule.examples.some(({ passes }) => !passes)).toBe(true));

  test.each(rule.examples)('$title', (example) => {
    const { cwd, report } = lintExample(example);
    expect(ruleIds(report)).toEqual(
      [...(example.passes ? [] : [rule.id]), ...(example.alongWith ?? [])].sort(),
    );
    for (const { file } of report.findings) expect(exists(cwd, file)).toBe(true);

    const { verdict } = report.runs.find(({ path }) => path === sampleFolder(example));
    // What only git shows changes no verdict.
    if (rule.level === 'reject' && !example.passes && !example.before)
      expect(verdict).toMatch(/rejected|blocked/);
    else if (!/^(run-blocked|simulation-only|registry-invalid)$/.test(rule.id))
      expect(verdict).toMatch(/formal|synthesis/);
  });
});

test.each(['thread', 'pasted', 'skill', 'ccra', 'native'])(
  'the sample %s run is formal and clean',
  (kind) => {
    const report = lint({ files: sampleProject({ kind }) });
    expect([report.runs[0].verdict, report.findings]).toEqual(['formal', []]);
  },
);
