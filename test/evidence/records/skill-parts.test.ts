import { expect, test } from 'vitest';
import { outcomeWith, verdictOf } from '../../support/lints.js';
import { sampleProject } from '../../support/trees.js';

test('a skill record whose checks were not run is not evidence', () =>
  expect(outcomeWith({ kind: 'skill', fields: { validation_checks: 'Not run.' } })).toBe(
    'rejected skill-record-incomplete',
  ));

test.each([
  ['Validation failed: found 3 lines in no part.', 'rejected'],
  ['校验未通过：发现 3 行丢失。', 'rejected'],
  ['Line count: FAIL (120 in the source, 97 in the parts).', 'rejected'],
  ['No checks.', 'rejected'],
  ['Will check later.', 'rejected'],
  ['Link check failed: found two dead links in the draft.', 'formal'],
  ['Checked that no lines were skipped.', 'formal'],
])("a skill's check that says %s is %s", (text, verdict) => {
  const files = sampleProject({ kind: 'skill' });
  const path = Object.keys(files).find((name) => name.endsWith('skill-execution-record.md'));
  const record = files[path].replace(/(?<=Validation Checks\n\n)[^#]*/, `${text}\n\n`);
  expect(verdictOf({ ...files, [path]: record })).toBe(verdict);
});
