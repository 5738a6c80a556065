import { readFileSync, readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { generatedFiles } from '../scripts/generated-files.js';
import { CHECKLIST } from '../src/engine/checklist-items.js';
import { lint } from '../src/index.js';
import { RULES, RULE_BY_ID } from '../src/rules/index.js';
import {
  exists,
  repository,
  ruleIds,
  sampleFolder,
  sampleProject,
  writeTree,
} from './support/trees.js';

function lintExample(example) {
  const cwd = example.before
    ? writeTree(sampleProject(example), repository(sampleProject(example.before)))
    : writeTree(sampleProject(example));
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
    if (rule.level === 'reject' && !example.passes) expect(verdict).toMatch(/rejected|blocked/);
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

test('a rule that throws never leaves a run formal', () => {
  const rule = RULE_BY_ID.get('stale-status');
  const { check } = rule;
  rule.check = () => {
    throw new Error('broken');
  };
  try {
    expect(lint({ files: sampleProject() }).runs[0]).toMatchObject({
      verdict: 'rejected',
      causes: [{ message: expect.stringContaining('stale-status') }],
    });
  } finally {
    rule.check = check;
  }
});

test('every item of both checklists maps to a rule', () => {
  expect(CHECKLIST.filter(({ source }) => source.endsWith('§12'))).toHaveLength(21);
  expect(CHECKLIST.filter(({ source }) => source.endsWith('§16'))).toHaveLength(22);
  for (const { rules } of CHECKLIST)
    expect(rules.length > 0 && rules.every((id) => RULE_BY_ID.has(id))).toBe(true);
});

test('the schemas and rule pages are up to date (npm run generate)', () => {
  const generated = generatedFiles();
  for (const [path, text] of Object.entries(generated))
    expect(readFileSync(path, 'utf8'), path).toBe(text);
  expect(readdirSync('docs/rules').filter((name) => !generated[`docs/rules/${name}`])).toEqual([]);
});
