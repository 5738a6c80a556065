import { describe, expect, test } from 'vitest';
import { lint } from '../../../src/index.js';
import { outcomeWith, verdictWith } from '../../support/lints.js';
import { ARTIFACT, OUTPUT, edited } from '../../support/trees.js';

describe('values', () => {
  test.each([
    'No',
    'FALSE',
    '否',
    '✅ false',
    '**false** (real thread)',
    'false，真实子线程',
    'false # see notes',
    'false.',
    '“false”',
    '[false](#note)',
    'false — a real thread',
    'false <!-- or true -->',
  ])('%s is false', (value) =>
    expect(outcomeWith({ output: { simulation_only: value } })).toBe('formal'),
  );
  test.each([
    'false or true',
    'false / true',
    'false, true',
    'false | true',
    'no idea',
    'false?',
    '~~false~~ true',
    '是否',
    '否则',
    'false → true',
    'false 或 true',
    '0',
    'falsely',
  ])('%s is not', (value) =>
    expect(outcomeWith({ output: { simulation_only: value } })).toBe('rejected simulation-flag'),
  );
  test.each([
    ['sent → returned', 'formal'],
    ['prepared -> sent (10:02) -> returned', 'formal'],
    ['Returned at 14:11', 'formal'],
    ['returned (sent → returned)', 'formal'],
    ['returned → failed', 'rejected execution-status'],
    ['returned nothing', 'rejected execution-status'],
    ['returned / failed', 'rejected execution-status'],
    ['not returned', 'rejected execution-status'],
  ])('the status %s', (value, expected) =>
    expect(outcomeWith({ output: { execution_status: value } })).toBe(expected),
  );

  test.each([
    '—',
    'N/A，全文已粘贴',
    'none.',
    'unknown (not asked)',
    'TODO: ask',
    'not available yet',
    '待定',
    '[evidence]',
    '{evidence}',
    '[]',
    'No, the read failed',
    '未验证',
    'could not read the file',
    `\`${ARTIFACT}\``,
    `path: ${ARTIFACT}`,
  ])('%s is no evidence', (value) =>
    expect(outcomeWith({ packet: { path_readability_evidence: value } })).toBe(
      'rejected path-readability-evidence',
    ),
  );
  test.each([
    'No errors; it printed 12 lines',
    'TODO.md and the spec were both printed',
    `${ARTIFACT} (12 lines, title quoted)`,
    '无报错，已读全文',
    '{"lines": 12}',
    '\n  - first read denied\n  - second read worked',
  ])('%s is evidence', (value) =>
    expect(outcomeWith({ packet: { path_readability_evidence: value } })).toBe('formal'),
  );

  test.each([
    ['/root/critic', 'formal'],
    ['t1', 'rejected carrier-missing'],
    ['see https://example.invalid/c/6f0c2b9e71ad', 'formal'],
    ['同上', 'rejected carrier-missing'],
    ['separate from the main session', 'rejected carrier-missing'],
    ['this thread', 'rejected carrier-not-distinct'],
    ['019eeccf-5848-71da-92fb-cf24a14ee58d（主会话）', 'rejected carrier-not-distinct'],
  ])('the carrier %s', (value, expected) =>
    expect(outcomeWith({ fields: { thread_id: value } })).toBe(expected),
  );

  test('a finding covers the value, in UTF-16 columns', () => {
    const [finding] = lint({
      files: edited(OUTPUT, (text) =>
        text.replace('- simulation_only: false', '- 😀模拟（simulation_only）：true'),
      ),
    }).findings;
    expect([finding.column, finding.endColumn]).toEqual([25, 29]);
  });
});

test.each([
  'the prompt tells it to read the file',
  'path is included in the prompt',
  'same workspace',
  'no idea',
])('%s is no evidence of a read', (text) =>
  expect(verdictWith({ packet: { path_readability_evidence: text } })).toBe('rejected'),
);
