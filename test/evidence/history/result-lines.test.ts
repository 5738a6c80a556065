import { describe, expect, test } from 'vitest';
import { lint } from '../../../src/index.js';
import { METADATA } from '../../support/examples.js';
import {
  OUTPUT,
  read,
  repository,
  sampleFolder,
  sampleProject,
  writeTree,
} from '../../support/trees.js';

const SKILL = `${sampleFolder({ kind: 'skill' })}/skill-execution-record.md`;
const REPLY =
  'The second section names a cause and gives only symptoms.\n\n' +
  'The budget leaves out heating, and nobody has asked the staff.\n\n' +
  `Score: 1\n\n## Summary\n\n- Verdict: reject\n- 结论：不通过\n\nReturn metadata:\n\n${METADATA}\n`;

/** Returns the line that evidence-rewritten points at after an edit, if it fires. */
function lineReported(file, from, to, reply = REPLY) {
  const cwd = repository(
    sampleProject({ others: [{ kind: 'skill' }], files: { 'returned-output.md': reply } }),
  );
  const edited = read(cwd, file).replace(from, to);
  expect(edited).not.toBe(read(cwd, file));
  const { findings } = lint({ cwd: writeTree({ [file]: edited }, cwd), since: 'HEAD' });
  const finding = findings.find(({ ruleId }) => ruleId === 'evidence-rewritten');
  return finding && edited.split('\n')[finding.line - 1];
}

describe('what a result says may not change', () => {
  test.each([
    [OUTPUT, 'Verdict: reject', 'Verdict: approve'],
    [OUTPUT, '不通过', '通过'],
    [OUTPUT, '- Verdict: reject\n', ''],
    [SKILL, 'Each line is in one part.', 'Each line is in one part.\nAll links work.'],
    [SKILL, 'Skipped Or Failed Steps', 'Further Steps'],
  ])('%s: %j', (...edit) => expect(lineReported(...edit)).toBeDefined());

  test('the finding points at the line', () =>
    expect(lineReported(OUTPUT, 'nobody', 'somebody')).toContain('somebody'));

  const SHORT = `The ending is weak.\n\nScore 1\n\nReturn metadata:\n\n${METADATA}\n`;
  test.each(['Score 10', 'Score 1\n\nApprove it as it is.'])('%j is no further turn', (text) =>
    expect(lineReported(OUTPUT, 'Score 1', text, SHORT)).toBe(text.split('\n').at(-1)),
  );
});

test.each([
  [OUTPUT, /^/, '## Return Metadata\n\n- run_id: r1\n\n## Returned Output\n\n'],
  [OUTPUT, /$/, '\nOn a second reading the ending works.\n'],
  [OUTPUT, ', and nobody', ',\nand nobody'],
  [OUTPUT, /^- /gm, '* '],
  [SKILL, '- run_id: r1', '- run_id: r1\n- 阶段：cut\n- ticket: T-1'],
  [SKILL, /^/, '---\nworkflow: review\n---\n\n'],
  [SKILL, /$/, '\n<!-- ccpelint-disable path-missing -->\n'],
  [
    SKILL,
    /- (run_id): (r1)\n- (skill_id): (\w+)\n/,
    '| 项 | 内容 |\n|---|---|\n| $1 | $2 |\n| $3 | $4 |\n\n',
  ],
])('its form and its metadata may: %s %s', (...edit) =>
  expect(lineReported(...edit)).toBeUndefined(),
);
